use clvision_macros::operator;

use super::operands::Operands;
use crate::engine::pointwise::{Map, Operand};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static BITWISE: Source = source!("ops/arithmetic/bitwise.cl");

/// The bitwise AND of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
#[operator(name = "bitwise_and", default(mask = None))]
pub fn bitwise_and(src1: Operand, src2: Operand, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    combine("bitwise_and", src1, src2, dst, mask)
}

/// The bitwise OR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
#[operator(name = "bitwise_or", default(mask = None))]
pub fn bitwise_or(src1: Operand, src2: Operand, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    combine("bitwise_or", src1, src2, dst, mask)
}

/// The bitwise XOR of two matrices of one type, or of a matrix and a scalar converted to its type. Takes every depth.
#[operator(name = "bitwise_xor", default(mask = None))]
pub fn bitwise_xor(src1: Operand, src2: Operand, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    combine("bitwise_xor", src1, src2, dst, mask)
}

/// Inverts every bit of a matrix of any type.
#[operator(name = "bitwise_not", default(mask = None))]
pub fn bitwise_not(src: &Mat, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    let mask = check::mask(mask, ("src", src))?;
    Map::on_bits(&BITWISE, "bitwise_not", src.depth()).input(src).mask(mask).write(dst, src.depth())
}

fn combine(function: &'static str, src1: Operand, src2: Operand, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    use Depth::*;
    let operands = Operands::check_among(src1, src2, &[U8, S8, U16, S16, S32, F32, F64, F16])?;
    let (depth, mask) = (operands.common_depth()?, check::mask(mask, operands.shape)?);
    Map::on_bits(&BITWISE, function, depth).operand(src1).operand(src2).mask(mask).write(dst, depth)
}
