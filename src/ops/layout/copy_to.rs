use clvision_macros::operator;

use crate::engine::copy::copy;
use crate::ops::check;
use crate::{Mat, Result};

/// Copies a matrix of any type, or only its pixels where `mask` is not 0.
///
/// The mask is 8-bit, with one channel or as many as `src`. A newly allocated `dst` is 0 where it selects nothing.
#[operator(default(mask = None), python_order(src, mask, dst))]
pub fn copy_to(src: &Mat, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    copy(src, dst, check::mask_per_channel(mask, ("src", src))?)
}
