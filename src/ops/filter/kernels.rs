//! The makers of linear kernels. They run on the host.

use clvision_macros::operator;

use super::gaussian_blur::gaussian_weights;
use super::sobel::{SpecialFilter, derivative_weights};
use crate::engine::separable::MAX_TAPS;
use crate::error::require;
use crate::ops::check;
use crate::{Depth, Matrix, Result, Type};

fn column(values: impl Iterator<Item = f64>, ktype: Depth) -> Result<Matrix> {
    require!(matches!(ktype, Depth::F32 | Depth::F64), "ktype is {ktype}; it must be CV_32F or CV_64F");
    let values: Vec<f64> = values.collect();
    Ok(Matrix { rows: values.len(), cols: 1, element: Type::single(ktype), values })
}

/// Returns a column of `ksize` samples of a Gaussian, which sum to 1, on the host.
///
/// `ksize` is from 1 to 32767. A `sigma` of 0 or less is derived from it. `ktype` is CV_32F or CV_64F.
#[operator(default(ktype = CV_64F))]
pub fn get_gaussian_kernel(ksize: i32, sigma: f64, ktype: Depth) -> Result<Matrix> {
    require!((1..=MAX_TAPS as i32).contains(&ksize), "ksize is {ksize}; it must be from 1 to {MAX_TAPS}");
    column(gaussian_weights(ksize as usize, check::number("sigma", sigma)?).into_iter(), ktype)
}

/// Gives the columns of coefficients with which `sepFilter2D` finds a derivative, on the host.
///
/// `dx`, `dy` and `ksize` are as for `Sobel`, and any `ksize` below 1 is Scharr's filter. With `normalize`, the
/// result of the filter is the derivative per pixel. `ktype` is CV_32F or CV_64F.
#[operator(default(normalize = false, ktype = CV_32F))]
pub fn get_deriv_kernels(
    kx: &mut Matrix,
    ky: &mut Matrix,
    dx: i32,
    dy: i32,
    ksize: i32,
    normalize: bool,
    ktype: Depth,
) -> Result<()> {
    let [x, y] = derivative_weights(dx, dy, if ksize > 0 { ksize } else { SpecialFilter::Scharr as i32 })?;
    let scaled = |weights: &[f64], order: i32| {
        let halvings = match ksize {
            _ if !normalize => 0,
            1.. => weights.len() as i32 - order - 1,
            _ => 5 * (1 - order),
        };
        column(weights.iter().map(|weight| weight * 0.5f64.powi(halvings)), ktype)
    };
    (*kx, *ky) = (scaled(&x, dx)?, scaled(&y, dy)?);
    Ok(())
}
