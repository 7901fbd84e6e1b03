use clvision_macros::operator;

use super::interpolation::WarpFlags;
use super::maps::Maps;
use super::warp::Warp;
use crate::runtime::{Arguments, Source, source};
use crate::{Mat, Result, Scalar, WarpBorder};

static REMAP: Source = source!(
    "ops/geometry/grid.cl",
    "ops/geometry/remap_parameters.cl",
    "ops/geometry/warp.cl",
    "ops/geometry/remap.cl"
);

/// Samples an image where the maps say: `dst(x, y) = src(map1(x, y), map2(x, y))`. `dst` has the maps' size.
///
/// The maps are CV_32FC1 and CV_32FC1, CV_32FC2 alone, or the CV_16SC2 forms of `convertMaps`. With `WARP_RELATIVE_MAP`
/// in `interpolation` they hold distances from the output pixel. A coordinate that is NaN or infinite lies outside the
/// image. Types, limits and borders are as in `warpAffine`.
#[operator(default(border_mode = BORDER_CONSTANT, border_value = 0))]
pub fn remap(
    src: &Mat,
    dst: &mut Mat,
    map1: &Mat,
    map2: Option<&Mat>,
    interpolation: WarpFlags,
    border_mode: WarpBorder,
    border_value: Scalar,
) -> Result<()> {
    let Maps { kind, first, second } = &Maps::read(map1, map2)?;
    let (second, mut mapping) = (second.as_ref().unwrap_or(first), Arguments::new());
    mapping.input(first).input(second).value(i32::from(interpolation.is_relative));
    let warp = Warp { placement: &REMAP, define: ("MAPS", *kind as i32), mapping, maps: &[first, second] };
    warp.apply(src, dst, [first.rows(), first.cols()], interpolation.interpolation, border_mode, border_value)
}
