use clvision_macros::operator;

use super::linear_filter::{FILTER_DEPTHS, LINEAR_FILTER, Weights};
use crate::engine::numeric::Numeric;
use crate::engine::separable::{MAX_TAPS, Separable, Taps};
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Border, Depth, Mat, Result, Size};

static FIXED_POINT: Source = source!("ops/filter/weighted_sum.cl", "ops/filter/gaussian_blur.cl");

/// Blurs an image with a Gaussian. Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels.
///
/// Each side of `ksize` is odd and at most 32767, or 0 to derive it from its sigma. A sigma of 0 is derived from the
/// size, and a `sigmaY` of 0 is `sigmaX`. CV_8U and CV_16U use OpenCV's fixed-point arithmetic, on views too.
#[operator(name = "GaussianBlur", default(sigma_y = 0, border_type = BORDER_DEFAULT), hint)]
pub fn gaussian_blur(
    src: &Mat,
    dst: &mut Mat,
    ksize: Size,
    sigma_x: f64,
    sigma_y: f64,
    border_type: Border,
) -> Result<()> {
    check::image(("src", src))?;
    check::depth(("src", src), FILTER_DEPTHS)?;
    let (depth, sigma_x) = (src.depth(), check::number("sigmaX", sigma_x)?);
    let sigma_y = if check::number("sigmaY", sigma_y)? > 0.0 { sigma_y } else { sigma_x };
    let reach_in_sigmas = if depth == Depth::U8 { 3.0 } else { 4.0 };
    let side = |given: i32, sigma: f64| match given {
        ..=0 if sigma > 0.0 => (2.0 * reach_in_sigmas * sigma + 1.0).round_ties_even() as i32 | 1,
        _ => given,
    };
    let size = Size::new(side(ksize.width, sigma_x), side(ksize.height, sigma_y));
    require!(
        size.width % 2 == 1 && size.height % 2 == 1,
        "ksize is {ksize}; each side must be odd and positive, or 0 to derive it from sigma"
    );
    require!(
        size.width.max(size.height) as usize <= MAX_TAPS,
        "ksize {ksize} and sigmas {sigma_x} and {sigma_y} give a filter of {size}; each side must be at most {MAX_TAPS}"
    );
    let weights = [gaussian_weights(size.width as usize, sigma_x), gaussian_weights(size.height as usize, sigma_y)];
    let (arithmetic, work, [x, y]) = match depth {
        Depth::U8 => (&FIXED_POINT, Numeric::UInt, weights.map(|axis| fixed_point(axis, 256.0))),
        Depth::U16 => (&FIXED_POINT, Numeric::Long, weights.map(|axis| fixed_point(axis, 65536.0))),
        _ => (&LINEAR_FILTER, Numeric::float_for(&[depth]), weights),
    };
    let (x, y) = (Taps::centred(&x), Taps::centred(&y));
    Separable { arithmetic, work, x, y, delta: 0.0, border: border_type }.apply(src, dst, depth)
}

/// `count` samples of a Gaussian that sum to 1.
pub(super) fn gaussian_weights(count: usize, sigma: f64) -> Weights {
    let in_256ths: &[u8] = match count {
        _ if sigma > 0.0 => &[],
        3 => &[64, 128, 64],
        5 => &[16, 64, 96, 64, 16],
        7 => &[8, 28, 56, 72, 56, 28, 8],
        9 => &[4, 13, 30, 51, 60, 51, 30, 13, 4],
        _ => &[],
    };
    if !in_256ths.is_empty() {
        return in_256ths.iter().map(|&weight| f64::from(weight) / 256.0).collect();
    }
    let sigma = if sigma > 0.0 { sigma } else { 0.15 * count as f64 + 0.35 };
    let sample = |index: usize| {
        let distance = index as f64 - (count - 1) as f64 / 2.0;
        // OpenCV gives both middle samples of an even count the peak's value.
        if distance.abs() < 1.0 { 1.0 } else { (-0.5 * (distance / sigma).powi(2)).exp() }
    };
    let mut weights: Weights = (0..count).map(sample).collect();
    let total: f64 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= total);
    weights
}

/// Whole numbers that sum to `one`. From the outside in, each passes its rounding error on.
fn fixed_point(mut weights: Weights, one: f64) -> Weights {
    let (middle, mut carried, mut rest) = (weights.len() / 2, 0.0, one);
    for index in 0..middle {
        let exact = weights[index] * one + carried;
        let whole = exact.round_ties_even();
        (carried, rest) = (exact - whole, rest - 2.0 * whole);
        (weights[index], weights[2 * middle - index]) = (whole, whole);
    }
    weights[middle] = rest;
    weights
}
