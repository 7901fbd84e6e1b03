use clvision_macros::operator;

use super::operands::Operands;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::{Map, Operand};
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result, Scalar};

static MULTIPLY: Source = source!("ops/arithmetic/work.cl", "ops/arithmetic/multiply.cl");

/// Multiplies two matrices element by element, or a matrix and a scalar: `dst = saturate(scale * src1 * src2)`.
///
/// Matrices match in size and channels. `dtype` is the depth of `dst`; it is required when their depths differ.
/// The unscaled product of CV_32S matrices wraps.
#[operator(default(scale = 1, dtype = -1), broadcast)]
pub fn multiply(src1: Operand, src2: Operand, dst: &mut Mat, scale: f64, dtype: Option<Depth>) -> Result<()> {
    let operands = Operands::check(src1, src2)?;
    let depth = operands.output_depth(dtype)?;
    let mut map = match operands.are_all_32s(depth) && scale == 1.0 {
        true => Map::new(&MULTIPLY, "multiply_wrapping", Numeric::Int),
        false => Map::new(&MULTIPLY, "multiply", operands.product_type(depth)),
    };
    map.operand(src1).operand(src2).constant(scale).write(dst, depth)
}

/// Divides matrices or scalars element by element: `dst = saturate(src1 * scale / src2)`.
///
/// Division by 0 gives 0 in an integer result, and an infinity or NaN in a float one. Matrices match in size and
/// channels. `dtype` is the depth of `dst`; it is required when their depths differ.
#[operator(default(scale = 1, dtype = -1), broadcast)]
pub fn divide(src1: Operand, src2: Operand, dst: &mut Mat, scale: f64, dtype: Option<Depth>) -> Result<()> {
    let operands = Operands::check(src1, src2)?;
    let depth = operands.output_depth(dtype)?;
    let work = if operands.are_all_32s(depth) { Numeric::Float } else { operands.product_type(depth) };
    let function = if depth.is_float() { "divide" } else { "divide_or_zero" };
    Map::new(&MULTIPLY, function, work).operand(src1).operand(src2).constant(scale).write(dst, depth)
}

/// Divides a number by each element: `dst = saturate(scale / src2)`.
#[operator(name = "divide", default(dtype = -1))]
pub fn reciprocal(scale: f64, src2: &Mat, dst: &mut Mat, dtype: Option<Depth>) -> Result<()> {
    divide(Scalar::all(scale).into(), src2.into(), dst, 1.0, dtype)
}
