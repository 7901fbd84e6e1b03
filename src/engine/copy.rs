//! Copies and fills on the device, and the way to keep outputs apart from inputs.

use super::pointwise::Map;
use crate::runtime::{Context, Source, source};
use crate::{Mat, Result, Scalar, Type};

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

/// Sets the pixels that `mask` selects, or all.
pub(crate) fn fill(dst: &mut Mat, value: Scalar, mask: Option<&Mat>) -> Result<()> {
    let (shape, depth) = (dst.clone(), dst.depth());
    Map::on_bits(&IDENTITY, "identity", depth).shaped_like(&shape).operand(value.into()).mask(mask).write(dst, depth)
}

/// A new matrix of zeros.
pub(crate) fn zeros(context: &Context, sizes: &[usize], element: Type) -> Result<Mat> {
    let mut mat = Mat::allocate(context, sizes, element)?;
    fill(&mut mat, Scalar::default(), None).map(|()| mat)
}

/// A new matrix with parts that kernels read unwritten and discard. A simulator cannot tell, so there it is cleared.
pub(crate) fn with_gaps(context: &Context, sizes: &[usize], element: Type) -> Result<Mat> {
    let make = if context.device().facts().is_simulated() { zeros } else { Mat::allocate };
    make(context, sizes, element)
}

/// Whether two matrices share memory, but not pixel for pixel. Work that reads a pixel and then writes it is safe in
/// place, but not so.
pub(crate) fn partly_overlap(one: &Mat, other: &Mat) -> bool {
    one.may_overlap(other) && !one.coincides(other)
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
