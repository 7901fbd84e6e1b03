use clvision_macros::operator;

use super::min_max::MIN_MAX;
use super::norm::NormFlag;
use crate::code::{Code, Constants};
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::engine::reduce::{Reduction, Statistic};
use crate::engine::walk::Walk;
use crate::error::{error, require};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Norm, NormType, Result, Type};

static NORMALIZE: Source = source!("ops/statistics/normalize.cl");

/// What `normalize` brings to a given size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Normalization {
    Norm(NormType),
    /// `NORM_MINMAX`
    Range,
}

impl Code for Normalization {
    fn from_code(argument: &str, code: i32) -> Result<Self> {
        match NormType::find(code) {
            Some(kind @ (NormType::Inf | NormType::L1 | NormType::L2)) => Ok(Self::Norm(kind)),
            _ if code == NormFlag::MinMax as i32 => Ok(Self::Range),
            _ => Err(error!(
                InvalidArgument,
                "{argument} is {code}; it must be NORM_INF (1), NORM_L1 (2), NORM_L2 (4) or NORM_MINMAX (32)"
            )),
        }
    }
}

/// Scales a matrix so that its norm is `alpha`, or with `NORM_MINMAX` so that its values span `alpha` to `beta`.
///
/// A norm or a range of 0 scales by 0. `dtype` is the depth of `dst`; -1 keeps that of `src`. `mask` selects both the
/// pixels that are measured and those that are written. The call does not wait for the device.
#[operator(
    default(alpha = 1, beta = 0, norm_type = NORM_L2, dtype = -1, mask = None),
    rename(norm_type = "norm_type"),
    python_order(src, dst)
)]
pub fn normalize(
    src: &Mat,
    dst: &mut Mat,
    alpha: f64,
    beta: f64,
    norm_type: Normalization,
    dtype: Option<Depth>,
    mask: Option<&Mat>,
) -> Result<()> {
    check::depth(("src", src), Depth::NUMBERS)?;
    let (mask, depth) = (check::mask(mask, ("src", src))?, dtype.unwrap_or(src.depth()));
    if src.is_empty() {
        return dst.create(src.sizes(), src.element().with_depth(depth));
    }
    // A float cannot hold every 32-bit integer.
    let is_wide = depth == Depth::S32 && src.context()?.device().facts().has_doubles;
    let factor_depth = if is_wide || [src.depth(), depth].contains(&Depth::F64) { Depth::F64 } else { Depth::F32 };
    let work = Numeric::from(factor_depth);
    let reduction = match norm_type {
        Normalization::Norm(kind) => {
            Norm::from(kind).reduction(("src", src), None, mask, ("finish_normalize", work))?.with_constants(alpha, 0.0)
        }
        Normalization::Range => {
            require!(
                mask.is_none() || src.channels() == 1,
                "src is {src}; with NORM_MINMAX and a mask it must have 1 channel"
            );
            let walk = if mask.is_some() { Walk::new([src], mask)? } else { Walk::of_elements([src])? };
            let statistic = Statistic::extremes(src.depth(), false, (&MIN_MAX, "finish_normalize"));
            Reduction::new(walk, statistic.giving(work)).with_constants(alpha.min(beta), alpha.max(beta))
        }
    };
    let factors = Mat::allocate(src.context()?, &[1, 2], Type::single(factor_depth))?;
    reduction.fill(&factors, &factors)?;
    Map::new(&NORMALIZE, "normalized", work).input(src).table(&factors).mask(mask).write(dst, depth)
}
