use clvision_macros::operator;

use super::operands::Operands;
use crate::engine::pointwise::{Map, Operand};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static ADD_WEIGHTED: Source = source!("ops/arithmetic/work.cl", "ops/arithmetic/add_weighted.cl");

/// Blends two images, or an image and a scalar: `dst = saturate(src1 * alpha + src2 * beta + gamma)`.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
#[operator(default(dtype = -1))]
pub fn add_weighted(
    src1: Operand,
    alpha: f64,
    src2: Operand,
    beta: f64,
    gamma: f64,
    dst: &mut Mat,
    dtype: Option<Depth>,
) -> Result<()> {
    let operands = Operands::check(src1, src2)?;
    let depth = operands.output_depth(dtype)?;
    let mut map = Map::new(&ADD_WEIGHTED, "add_weighted", operands.product_type(depth));
    map.operand(src1).operand(src2).constant(alpha).constant(beta).constant(gamma).write(dst, depth)
}

/// Adds a multiple of one matrix to another of its size and type: `dst = saturate(src1 * alpha + src2)`.
#[operator]
pub fn scale_add(src1: &Mat, alpha: f64, src2: &Mat, dst: &mut Mat) -> Result<()> {
    check::same_type(("src1", src1), ("src2", src2))?;
    add_weighted(src1.into(), alpha, src2.into(), 1.0, 0.0, dst, None)
}
