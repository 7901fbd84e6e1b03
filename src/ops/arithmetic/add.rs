use clvision_macros::operator;

use super::operands::Operands;
use crate::engine::pointwise::{Map, Operand};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static ADD: Source = source!("ops/arithmetic/add.cl");

/// Adds two matrices, or a matrix and a scalar: `dst = saturate(src1 + src2)`. 32-bit integer sums wrap.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
#[operator(default(mask = None, dtype = -1), broadcast)]
pub fn add(src1: Operand, src2: Operand, dst: &mut Mat, mask: Option<&Mat>, dtype: Option<Depth>) -> Result<()> {
    let operands = Operands::check(src1, src2)?;
    let (depth, mask) = (operands.output_depth(dtype)?, check::mask(mask, operands.shape)?);
    Map::new(&ADD, "add", operands.sum_type(depth)).operand(src1).operand(src2).mask(mask).write(dst, depth)
}
