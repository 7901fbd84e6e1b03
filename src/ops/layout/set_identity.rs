use clvision_macros::operator;

use super::set_to;
use crate::ops::check;
use crate::{Mat, Result, Scalar};

/// Sets the main diagonal of a 2-D matrix to `s`, and the rest to 0. Takes every depth, and up to 4 channels.
#[operator(default(s = (1, 0, 0, 0)), inout(mtx))]
pub fn set_identity(mtx: &mut Mat, s: Scalar) -> Result<()> {
    if mtx.is_empty() {
        return Ok(());
    }
    check::image(("mtx", mtx))?;
    check::channels(("mtx", mtx), &[1, 2, 3, 4])?;
    set_to(mtx, Scalar::default(), None)?;
    set_to(&mut mtx.diagonal(0)?, s, None)
}
