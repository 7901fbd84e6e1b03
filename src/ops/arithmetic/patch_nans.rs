use clvision_macros::operator;

use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static PATCH_NANS: Source = source!("ops/arithmetic/patch_nans.cl");

/// Replaces each NaN in a CV_32F matrix by `val`.
#[operator(name = "patchNaNs", default(val = 0), inout(a))]
pub fn patch_nans(a: &mut Mat, val: f64) -> Result<()> {
    check::depth(("a", a), &[Depth::F32])?;
    let before = a.clone();
    Map::new(&PATCH_NANS, "patch_nan", Numeric::Float).input(&before).constant(val).write(a, Depth::F32)
}
