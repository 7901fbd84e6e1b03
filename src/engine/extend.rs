//! Copies an image into a larger one, and makes up the pixels around it by a border rule.

use super::border::{BorderMode, Surroundings};
use super::copy::write_apart;
use super::numeric::Numeric;
use crate::error::error;
use crate::mat::MAX_SIDE;
use crate::runtime::{Arguments, DeviceClass, Source, Tunable, source};
use crate::{Mat, Point, Result, Scalar};

static EXTEND: Source = source!("common/words.cl", "common/border.cl", "engine/extend.cl");

/// CPU: the elements for one work-item.
static ELEMENTS_PER_ITEM: Tunable = Tunable::new("extend.cpu_elements", 1 << 17);
/// GPU: the bytes for one work-item.
const RUN_BYTES: usize = 16;
/// A constant border is copied from a table of this many elements: whole pixels of 1 to 4 channels. The table goes on
/// for two more runs, so that a run may start anywhere.
const FILLER_ELEMENTS: usize = 192;

/// Makes `dst` an image of `size` rows and columns with `src` at `corner`. Beyond 4 channels, `value` is uniform.
pub(crate) fn extend(
    src: &Mat,
    dst: &mut Mat,
    size: [u64; 2],
    corner: Point,
    mode: BorderMode,
    value: Scalar,
) -> Result<()> {
    if size.iter().any(|&side| side > MAX_SIDE as u64) {
        return Err(error!(InvalidArgument, "dst would be {}x{}; a side must be at most {MAX_SIDE}", size[1], size[0]));
    }
    let (depth, channels) = (src.depth(), src.channels());
    let value = if mode == BorderMode::Constant { value } else { Scalar::default() };
    let context = src.context()?;
    let filler = context.table_for(("filler", src.element(), value.val.map(f64::to_bits)), || {
        let values = value.val.into_iter().take(channels).cycle();
        Numeric::from(depth).encode(values.take(FILLER_ELEMENTS + 2 * RUN_BYTES)).to_vec()
    })?;
    let run = RUN_BYTES / depth.bytes();
    let variant = ([("T", Numeric::bits(depth.bytes()))], [("RUN", run), ("FILLER_ELEMENTS", FILLER_ELEMENTS)]);
    let kernel = context.builtin(&EXTEND, "extend", &variant)?;
    write_apart(
        dst,
        src,
        &size.map(|side| side as usize),
        src.element(),
        |dst| Ok(dst.may_overlap(src)),
        |dst| {
            let (length, rows) = (dst.row_elements(), dst.rows());
            let item_rows = (ELEMENTS_PER_ITEM.get() / length).max(1);
            let grid = match context.class() {
                DeviceClass::Gpu => kernel.grid([(length + run - 1).div_ceil(run), rows], [64, 4]),
                DeviceClass::Cpu => kernel.grid([1, rows.div_ceil(item_rows)], [1, 1]),
            };
            let mut arguments = Arguments::new();
            arguments.area(&Surroundings { area: src.clone(), corner: Point::default(), mode }).table(filler);
            arguments.output(dst).size_of(dst).int(channels).value([corner.x, corner.y]).int(item_rows);
            kernel.launch(context, &arguments, grid)
        },
    )
}
