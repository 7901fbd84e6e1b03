//! Copies on the device, which the engines use to keep outputs apart from inputs.

use super::pointwise::Map;
use crate::runtime::{Source, source};
use crate::{Mat, Result, Type};

pub(crate) static IDENTITY: Source = source!("engine/identity.cl");

/// Copies the pixels that `mask` selects, or all.
pub(crate) fn copy(src: &Mat, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    Map::on_bits(&IDENTITY, "identity", src.depth()).input(src).mask(mask).write(dst, src.depth())
}

/// A continuous copy in new memory.
pub(crate) fn duplicate(src: &Mat) -> Result<Mat> {
    let mut copied = Mat::default();
    copy(src, &mut copied, None)?;
    Ok(copied)
}

/// Lets `produce` fill a result and leaves that in `dst`. If `is_read` says that the work reads the memory of `dst`,
/// the result is made apart and copied, so that every output comes from the input as it was.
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
