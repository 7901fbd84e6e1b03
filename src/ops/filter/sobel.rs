use clvision_macros::{Constants, operator};

use super::linear_filter::{FILTER_DEPTHS, LINEAR_FILTER, Weights, gain, work_type};
use crate::engine::separable::{Separable, Taps};
use crate::error::require;
use crate::ops::check;
use crate::{Border, Depth, Mat, Result};

/// A value of `ksize` that is not a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum SpecialFilter {
    /// The 3x3 Scharr filter.
    #[cv(FILTER_SCHARR)]
    Scharr = -1,
}

/// Finds a derivative of an image with a Sobel filter: `dst = saturate(derivative * scale + delta)`.
///
/// `dx` and `dy` are the orders, each below the size. `ksize` is odd and at most 31; 1 does not smooth, and
/// `FILTER_SCHARR` is Scharr's filter for one first derivative. Takes and gives CV_8U, CV_16U, CV_16S, CV_32F and
/// CV_64F, with any number of channels.
#[operator(name = "Sobel", default(ksize = 3, scale = 1, delta = 0, border_type = BORDER_DEFAULT))]
pub fn sobel(
    src: &Mat,
    dst: &mut Mat,
    ddepth: Option<Depth>,
    dx: i32,
    dy: i32,
    ksize: i32,
    scale: f64,
    delta: f64,
    border_type: Border,
) -> Result<()> {
    check::image(("src", src))?;
    check::depth(("src", src), FILTER_DEPTHS)?;
    let depth = check::output_depth(("ddepth", ddepth), src.depth(), FILTER_DEPTHS)?;
    let [mut x, mut y] = derivative_weights(dx, dy, ksize)?;
    let work = work_type(src.depth(), depth, gain(&x) * gain(&y), scale == 1.0 && delta.fract() == 0.0);
    // The smoothing side takes the scale, so that the difference of equal pixels stays exactly 0.
    (if dx == 0 { &mut x } else { &mut y }).iter_mut().for_each(|weight| *weight *= scale);
    let taps = |values, order: i32| Taps { skips_middle: order % 2 == 1, ..Taps::centred(values) };
    Separable { arithmetic: &LINEAR_FILTER, work, x: taps(&x, dx), y: taps(&y, dy), delta, border: border_type }
        .apply(src, dst, depth)
}

/// Finds one first derivative of an image with Scharr's 3x3 filter. It is `Sobel` with `FILTER_SCHARR`.
#[operator(name = "Scharr", default(scale = 1, delta = 0, border_type = BORDER_DEFAULT))]
pub fn scharr(
    src: &Mat,
    dst: &mut Mat,
    ddepth: Option<Depth>,
    dx: i32,
    dy: i32,
    scale: f64,
    delta: f64,
    border_type: Border,
) -> Result<()> {
    sobel(src, dst, ddepth, dx, dy, SpecialFilter::Scharr as i32, scale, delta, border_type)
}

/// The taps along x and along y.
pub(in crate::ops) fn derivative_weights(dx: i32, dy: i32, ksize: i32) -> Result<[Weights; 2]> {
    require!(
        dx >= 0 && dy >= 0 && (dx, dy) != (0, 0),
        "dx is {dx} and dy is {dy}; neither may be negative, and one must be positive"
    );
    if ksize == SpecialFilter::Scharr as i32 {
        require!(
            matches!((dx, dy), (1, 0) | (0, 1)),
            "dx is {dx} and dy is {dy}; for Scharr's filter one must be 1 and the other 0"
        );
        return Ok(
            [dx, dy].map(|order| Weights::from_slice(if order == 0 { &[3.0, 10.0, 3.0] } else { &[-1.0, 0.0, 1.0] }))
        );
    }
    require!(ksize % 2 == 1 && ksize <= 31, "ksize is {ksize}; it must be odd and at most 31, or FILTER_SCHARR (-1)");
    require!(
        dx.max(dy) < ksize.max(3),
        "dx is {dx} and dy is {dy}; for ksize {ksize} each must be below {}",
        ksize.max(3)
    );
    Ok([dx, dy].map(|order| {
        // The coefficients of (z - 1)^order (z + 1)^rest.
        let count = if ksize == 1 && order > 0 { 3 } else { ksize as usize };
        let mut weights = Weights::from_elem(0.0, count);
        weights[0] = 1.0;
        for factor in 0..count - 1 {
            let sign = if factor < order as usize { -1.0 } else { 1.0 };
            for index in (0..count).rev() {
                weights[index] = sign * weights[index] + if index > 0 { weights[index - 1] } else { 0.0 };
            }
        }
        weights
    }))
}
