use clvision_macros::operator;

use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static BLEND_LINEAR: Source = source!("ops/arithmetic/blend_linear.cl");

/// Blends two images with a pair of weights for each pixel:
/// `dst = (src1 * weights1 + src2 * weights2) / (weights1 + weights2 + 1e-5)`.
///
/// The images are both CV_8U or both CV_32F, with any channels. The weights are CV_32FC1.
#[operator]
pub fn blend_linear(src1: &Mat, src2: &Mat, weights1: &Mat, weights2: &Mat, dst: &mut Mat) -> Result<()> {
    check::depth(("src1", src1), &[Depth::U8, Depth::F32])?;
    check::same_type(("src1", src1), ("src2", src2))?;
    for weights in [("weights1", weights1), ("weights2", weights2)] {
        check::same_size(("src1", src1), weights)?;
        check::depth(weights, &[Depth::F32])?;
        check::channels(weights, &[1])?;
    }
    let mut map = Map::new(&BLEND_LINEAR, "blend_linear", Numeric::Float);
    map.define("CHANNELS", src1.channels() as i32).input(src1).input(src2).input(weights1).input(weights2);
    map.write_pixels(&mut [(dst, src1.element())])
}
