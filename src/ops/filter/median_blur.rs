use clvision_macros::operator;

use crate::engine::copy::copy;
use crate::engine::rank;
use crate::error::require;
use crate::ops::check;
use crate::{Depth, Mat, Result};

/// Far above real use.
const MAX_SIDE: i32 = 1023;

/// Replaces each element with the median of the `ksize` square round it, in any number of channels.
///
/// `ksize` is odd. Up to 7 the image is CV_8U, CV_16U, CV_16S or CV_32F; above that, and up to 1023, it is CV_8U and
/// the time grows at most in step with `ksize`. The border is replicated, and a view does not read its parent.
#[operator]
pub fn median_blur(src: &Mat, dst: &mut Mat, ksize: i32) -> Result<()> {
    check::image(("src", src))?;
    require!(ksize % 2 == 1 && ksize <= MAX_SIDE, "ksize is {ksize}; it must be odd and from 1 to {MAX_SIDE}");
    if ksize == 1 {
        return copy(src, dst, None);
    }
    check::depth(("src", src), &[Depth::U8, Depth::U16, Depth::S16, Depth::F32])?;
    require!(
        ksize as usize <= rank::MAX_SORTED_SIDE || src.depth() == Depth::U8,
        "src is {src} and ksize is {ksize}; above {} its depth must be CV_8U",
        rank::MAX_SORTED_SIDE
    );
    rank::median(src, dst, ksize as usize)
}
