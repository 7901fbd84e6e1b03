//! Colour from a Bayer mosaic.

use super::recipes::Order;
use crate::engine::numeric::Numeric;
use crate::engine::sample::{Blend, Sampler};
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Arguments, Source, source};
use crate::{BorderMode, Depth, Mat, Point, Result, Scalar, Type, WarpBorder};

static MOSAIC: Source = source!("ops/color/mosaic.cl");
static NEIGHBOURS: Source = source!("ops/color/demosaic.cl");
static GRADIENTS: Source = source!("ops/color/demosaic_vng.cl");

// Where each pattern has its first red pixel.
pub(super) const RGGB: Point = Point { x: 0, y: 0 };
pub(super) const GRBG: Point = Point { x: 1, y: 0 };
pub(super) const GBRG: Point = Point { x: 0, y: 1 };
pub(super) const BGGR: Point = Point { x: 1, y: 1 };

/// As in OpenCV, VNG is bilinear on an image with a shorter side than this.
const LEAST_VNG_SIDE: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Method {
    Bilinear,
    Gray,
    EdgeAware,
    /// VNG: a variable number of gradients.
    Gradients,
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
    let (source, taps) =
        if method == Method::Gradients && side >= LEAST_VNG_SIDE { (&GRADIENTS, 5) } else { (&NEIGHBOURS, 3) };
    let types = [src.depth().into(), Numeric::Int, Numeric::Int];
    let blend = Blend { source, is_separable: false, taps, types, define: ("FOLLOWS_EDGES", (method == Method::EdgeAware).into()) };
    let mut arguments = Arguments::new();
    arguments.value([src.cols() as i32, src.rows() as i32]).value([red.x, red.y]);
    let (define, border) = (("BLUE", order.blue_index()), WarpBorder::Filled(BorderMode::Reflect101));
    Sampler {
        placement: &MOSAIC, row_step: None,
        define,
        blend,
        arguments: &arguments,
        maps: &[],
        border,
        border_value: Scalar::default(),
    }
    .apply(src, dst, [src.rows(), src.cols()], Type::of(src.depth(), channels)?)
}
