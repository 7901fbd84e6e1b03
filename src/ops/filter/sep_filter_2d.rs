use clvision_macros::operator;

use super::linear_filter::{FILTER_DEPTHS, LINEAR_FILTER};
use super::window_checks;
use crate::engine::numeric::Numeric;
use crate::engine::separable::{Separable, Taps};
use crate::error::require;
use crate::ops::check;
use crate::{Border, Depth, Mat, Matrix, Point, Result};

/// Correlates the rows of an image with `kernelX` and its columns with `kernelY`, then adds `delta`.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. Each kernel is one row or one
/// column of at most 32767 coefficients.
#[operator(name = "sepFilter2D", default(anchor = (-1, -1), delta = 0, border_type = BORDER_DEFAULT))]
pub fn sep_filter_2d(
    src: &Mat,
    dst: &mut Mat,
    ddepth: Option<Depth>,
    kernel_x: &Matrix,
    kernel_y: &Matrix,
    anchor: Point,
    delta: f64,
    border_type: Border,
) -> Result<()> {
    check::image(("src", src))?;
    check::depth(("src", src), FILTER_DEPTHS)?;
    let depth = check::output_depth(("ddepth", ddepth), src.depth(), FILTER_DEPTHS)?;
    let anchor = window_checks::anchor(anchor, [length("kernelX", kernel_x)?, length("kernelY", kernel_y)?])?;
    Separable {
        arithmetic: &LINEAR_FILTER,
        work: Numeric::float_for(&[src.depth(), depth]),
        x: Taps { anchor: anchor[0], ..Taps::centred(&kernel_x.values) },
        y: Taps { anchor: anchor[1], ..Taps::centred(&kernel_y.values) },
        delta,
        border: border_type,
    }
    .apply(src, dst, depth)
}

fn length(name: &str, kernel: &Matrix) -> Result<usize> {
    let [width, height] = window_checks::kernel(name, kernel)?;
    require!(width == 1 || height == 1, "{name} is {width}x{height}; it must be one row or one column");
    Ok(width * height)
}
