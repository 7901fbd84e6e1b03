use clvision_macros::operator;

use super::linear_filter::FILTER_DEPTHS;
use super::window_checks;
use crate::engine::footprint::Footprint;
use crate::engine::numeric::Numeric;
use crate::engine::window::Arithmetic;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Border, Depth, Mat, Matrix, Point, Result};

pub(super) static FILTER_2D: Source = source!("ops/filter/weighted_sum.cl", "ops/filter/filter_2d.cl");

/// Correlates an image with `kernel`, which is not flipped: `dst = saturate(sum of pixel * coefficient + delta)`.
///
/// Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels. The kernel has one channel.
/// The sum is direct at every size, so the time grows with the coefficients that are not 0.
#[operator(name = "filter2D", default(anchor = (-1, -1), delta = 0, border_type = BORDER_DEFAULT))]
pub fn filter_2d(
    src: &Mat,
    dst: &mut Mat,
    ddepth: Option<Depth>,
    kernel: &Matrix,
    anchor: Point,
    delta: f64,
    border_type: Border,
) -> Result<()> {
    check::image(("src", src))?;
    check::depth(("src", src), FILTER_DEPTHS)?;
    let depth = check::output_depth(("ddepth", ddepth), src.depth(), FILTER_DEPTHS)?;
    Footprint {
        arithmetic: Arithmetic::of(&FILTER_2D),
        work: Numeric::float_for(&[src.depth(), depth]),
        window: window_checks::window(window_checks::kernel("kernel", kernel)?, anchor, border_type)?,
        weights: &kernel.values,
        absent: Some(0.0),
        couples_channels: false,
        parameter: delta,
    }
    .apply(src, dst, depth)
}
