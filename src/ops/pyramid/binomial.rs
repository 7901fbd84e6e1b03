//! What going down and up a pyramid share.

use crate::engine::numeric::Numeric;
use crate::ops::check;
use crate::ops::filter::FILTER_DEPTHS;
use crate::{Depth, Mat, Result};

/// Checks `src`, and returns the type that holds 256 times its values.
pub fn work_type(src: &Mat) -> Result<Numeric> {
    check::image(("src", src))?;
    check::depth(("src", src), FILTER_DEPTHS)?;
    match src.depth() {
        Depth::U8 => Ok(Numeric::UShort),
        Depth::U16 | Depth::S16 => Ok(Numeric::Int),
        float => Ok(float.into()),
    }
}
