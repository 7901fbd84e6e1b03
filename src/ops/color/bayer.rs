//! Colour from a Bayer mosaic.

use super::recipes::Order;
use crate::engine::copy::write_apart;
use crate::engine::numeric::Numeric;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Arguments, Defines, DeviceClass, Source, Tunable, Variant, source};
use crate::{Depth, Mat, Point, Result, Type};

static NEIGHBOURS: Source = source!("ops/color/mosaic.cl", "ops/color/demosaic.cl");
static GRADIENTS: Source = source!("ops/color/mosaic.cl", "ops/color/demosaic_vng.cl");
static SCHEDULES: Source =
    source!("common/words.cl", "common/border.cl", "common/window.cl", "ops/color/mosaic_schedules.cl");

/// The pixels of a work-item on a GPU, and its rows on a CPU.
static BLOCK_COLS: Tunable = Tunable::new("bayer.block_cols", 8);
static BLOCK_ROWS: Tunable = Tunable::new("bayer.block_rows", 4);
static BAND_ROWS: Tunable = Tunable::new("bayer.band_rows", 32);

// Where each pattern has its first red pixel.
pub(super) const RGGB: Point = Point { x: 0, y: 0 };
pub(super) const GRBG: Point = Point { x: 1, y: 0 };
pub(super) const GBRG: Point = Point { x: 0, y: 1 };
pub(super) const BGGR: Point = Point { x: 1, y: 1 };

/// As in OpenCV, VNG is bilinear on an image with a shorter side than this.
const LEAST_VNG_SIDE: usize = 8;

#[derive(Clone, Copy, PartialEq, Hash)]
pub(super) enum Method {
    Bilinear,
    Gray,
    EdgeAware,
    /// VNG: a variable number of gradients.
    Gradients,
}

#[derive(Hash)]
struct Plan {
    pixel: Numeric,
    method: Method,
    red: [i32; 2],
    blue_index: i32,
    channels: usize,
    block: [usize; 2],
}

impl Variant for Plan {
    fn write(&self, out: &mut Defines) {
        let (source, taps) = if self.method == Method::Gradients { (&GRADIENTS, 5) } else { (&NEIGHBOURS, 3) };
        out.line(format_args!("typedef {} pixel_t;", self.pixel));
        out.define("PIXEL_T", self.pixel);
        out.define("FOLLOWS_EDGES", u8::from(self.method == Method::EdgeAware));
        [("RED_X", self.red[0]), ("RED_Y", self.red[1]), ("BLUE", self.blue_index)].write(out);
        [("TAPS", taps), ("TO", self.channels), ("BLOCK_COLS", self.block[0]), ("BLOCK_ROWS", self.block[1])]
            .write(out);
        out.include(source);
    }
}

pub(super) fn demosaic(
    src: &Mat,
    dst: &mut Mat,
    red: Point,
    method: Method,
    order: Order,
    channels: usize,
) -> Result<()> {
    check::depth(("src", src), if method == Method::Gradients { &[Depth::U8] } else { &[Depth::U8, Depth::U16] })?;
    check::channels(("src", src), &[1])?;
    let side = src.rows().min(src.cols());
    require!(side >= 3, "src is {src}; a mosaic must have at least 3 rows and 3 columns");
    let method = if method == Method::Gradients && side < LEAST_VNG_SIDE { Method::Bilinear } else { method };
    let context = src.context()?;
    let (block, items_across, group) = match context.class() {
        DeviceClass::Cpu => ([0, BAND_ROWS.get()], 1, [1, 1]),
        DeviceClass::Gpu => {
            let usual = [BLOCK_COLS.get().next_multiple_of(4), BLOCK_ROWS.get().next_multiple_of(2)];
            let block = if method == Method::Gradients { [4, 2] } else { usual };
            (block, src.cols().div_ceil(block[0]), [32, 4])
        }
    };
    let plan = Plan {
        pixel: src.depth().into(),
        method,
        red: [red.x, red.y],
        blue_index: order.blue_index(),
        channels,
        block,
    };
    let kernel = context.builtin(&SCHEDULES, "mosaic", &plan)?;
    let grid = kernel.grid([items_across, src.rows().div_ceil(block[1])], group);
    write_apart(
        dst,
        src,
        src.sizes(),
        Type::of(src.depth(), channels)?,
        |dst| Ok(src.may_overlap(dst)),
        |dst| kernel.launch(context, Arguments::new().input(src).size_of(src).output(dst), grid),
    )
}
