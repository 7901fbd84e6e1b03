//! Copies on the device, which the engines use to keep outputs apart from inputs.

use super::numeric::Numeric;
use super::pointwise::Map;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result, Type};

pub(crate) static IDENTITY: Source = source!("engine/identity.cl");

/// An unsigned or integer view of the same bytes, so that moving them needs no doubles and keeps every NaN's bits.
pub(crate) fn as_bits(element: Type) -> Option<Type> {
    match element.depth() {
        Depth::F64 => Type::of(Depth::S32, 2 * element.channels()).ok(),
        Depth::S32 | Depth::F32 => Some(element.with_depth(Depth::S32)),
        Depth::U16 | Depth::S16 | Depth::F16 => Some(element.with_depth(Depth::U16)),
        Depth::U8 | Depth::S8 => Some(element.with_depth(Depth::U8)),
    }
}

/// Copies the pixels that `mask` selects, or all.
pub(crate) fn copy(src: &Mat, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    let element = src.element();
    // The halves of a double would not line up with a mask's channels.
    let bits = as_bits(element).filter(|_| element.depth() != Depth::F64 || mask.is_none()).unwrap_or(element);
    let mut result = if dst.fits(src.sizes(), element) { dst.reinterpret(bits) } else { Mat::default() };
    let src = src.reinterpret(bits);
    Map::new(&IDENTITY, "identity", Numeric::from(bits.depth()))
        .input(&src)
        .mask(mask)
        .write(&mut result, bits.depth())?;
    *dst = result.reinterpret(element);
    Ok(())
}

/// A continuous copy in new memory.
pub(crate) fn duplicate(src: &Mat) -> Result<Mat> {
    let mut copied = Mat::default();
    copy(src, &mut copied, None)?;
    Ok(copied)
}

/// Lets `produce` fill a result and leaves that in `dst`. If `is_read` says that the work reads the memory of `dst`, the
/// result is made apart and copied, so that every output comes from the input as it was.
pub(crate) fn write_apart(
    dst: &mut Mat,
    like: &Mat,
    sizes: &[usize],
    element: Type,
    is_read: impl FnOnce(&Mat) -> Result<bool>,
    produce: impl FnOnce(&Mat) -> Result<()>,
) -> Result<()> {
    let context = like.context()?;
    if dst.fits(sizes, element) && is_read(dst)? {
        let apart = Mat::allocate(context, sizes, element)?;
        produce(&apart)?;
        return copy(&apart, dst, None);
    }
    let result = dst.fitted(context, sizes, element)?;
    produce(&result)?;
    *dst = result;
    Ok(())
}
