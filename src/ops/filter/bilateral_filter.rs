use std::f64::consts::LOG2_E;

use clvision_macros::operator;

use crate::engine::copy::copy;
use crate::engine::footprint::Footprint;
use crate::engine::numeric::Numeric;
use crate::engine::window::{Arithmetic, Window};
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Border, Depth, Mat, Result};

static BILATERAL_FILTER: Source = source!("ops/filter/bilateral_filter.cl");

/// Far above real use: the disc then has 800,000 pixels.
const MAX_RADIUS: f64 = 511.0;
/// OpenCV copies the image for a sigma up to this.
const NEGLIGIBLE_SIGMA: f64 = 1e-6;

/// Smooths an image but keeps its edges: each pixel of a disc counts by its nearness in space and in colour.
///
/// Takes CV_8U and CV_32F with 1 or 3 channels; NaN pixels do not count. `d` is the disc's diameter, at most 1023; if
/// it is 0 or less the radius is `1.5 * sigmaSpace`. A sigma of 0 or less leaves the image as it is.
#[operator(default(border_type = BORDER_DEFAULT))]
pub fn bilateral_filter(
    src: &Mat,
    dst: &mut Mat,
    d: i32,
    sigma_color: f64,
    sigma_space: f64,
    border_type: Border,
) -> Result<()> {
    check::image_of(("src", src), &[Depth::U8, Depth::F32], &[1, 3])?;
    if check::number("sigmaColor", sigma_color)?.min(check::number("sigmaSpace", sigma_space)?) <= NEGLIGIBLE_SIGMA {
        return copy(src, dst, None);
    }
    let radius = if d > 0 { f64::from(d / 2) } else { (1.5 * sigma_space).round_ties_even() }.max(1.0);
    require!(
        radius <= MAX_RADIUS,
        "d is {d} and sigmaSpace is {sigma_space}, which give a radius of {radius}; it must be at most {MAX_RADIUS}"
    );
    // Weights are exponents of 2. The centre's is known, so it is no tap.
    let (side, rate) = (2 * radius as usize + 1, |sigma: f64| -0.5 * LOG2_E / (sigma * sigma));
    let exponent = |index: usize| {
        let squared = ((index % side) as f64 - radius).powi(2) + ((index / side) as f64 - radius).powi(2);
        if squared > 0.0 && squared <= radius * radius { squared * rate(sigma_space) } else { f64::NEG_INFINITY }
    };
    Footprint {
        arithmetic: Arithmetic::of(&BILATERAL_FILTER),
        work: Numeric::Float,
        window: Window::centred([side; 2], border_type),
        weights: &(0..side * side).map(exponent).collect::<Vec<_>>(),
        absent: Some(f64::NEG_INFINITY),
        couples_channels: true,
        parameter: rate(sigma_color),
    }
    .apply(src, dst, src.depth())
}
