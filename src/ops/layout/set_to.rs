use clvision_macros::operator;

use crate::engine::copy::fill;
use crate::ops::check;
use crate::{Mat, Result, Scalar};

/// Fills a matrix of any type with `value`, saturated to its depth, or only its pixels where `mask` is not 0.
///
/// The mask is 8-bit, with one channel or as many as `dst`.
#[operator(default(mask = None), inout(dst), broadcast)]
pub fn set_to(dst: &mut Mat, value: Scalar, mask: Option<&Mat>) -> Result<()> {
    let mask = check::mask_per_channel(mask, ("dst", dst))?;
    fill(dst, value, mask)
}
