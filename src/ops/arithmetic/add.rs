use clvision_macros::operator;

use super::operands::Operands;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::{Map, Operand};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result, Scalar};

static ADD: Source = source!("ops/arithmetic/add.cl");

/// Adds two matrices, or a matrix and a scalar: `dst = saturate(src1 + src2)`. 32-bit integer sums wrap.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
#[operator(default(mask = None, dtype = -1), broadcast)]
pub fn add(src1: Operand, src2: Operand, dst: &mut Mat, mask: Option<&Mat>, dtype: Option<Depth>) -> Result<()> {
    combine("add", src1, src2, dst, mask, dtype)
}

/// Subtracts matrices or scalars: `dst = saturate(src1 - src2)`. The rules are those of `add`.
#[operator(default(mask = None, dtype = -1), broadcast)]
pub fn subtract(src1: Operand, src2: Operand, dst: &mut Mat, mask: Option<&Mat>, dtype: Option<Depth>) -> Result<()> {
    combine("subtract", src1, src2, dst, mask, dtype)
}

/// The distance between two matrices of one type, or a matrix and a scalar: `dst = saturate(|src1 - src2|)`. 32-bit
/// integer results wrap.
#[operator(broadcast)]
pub fn absdiff(src1: Operand, src2: Operand, dst: &mut Mat) -> Result<()> {
    Operands::check(src1, src2)?.common_depth()?;
    combine("absdiff", src1, src2, dst, None, None)
}

fn combine(
    function: &'static str,
    src1: Operand,
    src2: Operand,
    dst: &mut Mat,
    mask: Option<&Mat>,
    dtype: Option<Depth>,
) -> Result<()> {
    let operands = Operands::check(src1, src2)?;
    let (depth, mask) = (operands.output_depth(dtype)?, check::mask(mask, operands.shape)?);
    let work = operands.sum_type(depth);
    // A scalar of this size saturates a narrow result already, and cannot make the sum wrap.
    let limit = match work {
        Numeric::Short => f64::from(1 << 14),
        Numeric::Int if depth.max(operands.shape.1.depth()) < Depth::S32 => f64::from(1 << 30),
        _ => f64::INFINITY,
    };
    let bounded = |operand| match operand {
        Operand::Scalar(Scalar { val }) => Scalar { val: val.map(|value| value.clamp(-limit, limit)) }.into(),
        matrix => matrix,
    };
    Map::new(&ADD, function, work).operand(bounded(src1)).operand(bounded(src2)).mask(mask).write(dst, depth)
}
