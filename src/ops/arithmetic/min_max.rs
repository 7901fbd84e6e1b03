use clvision_macros::operator;

use super::operands::Operands;
use crate::engine::pointwise::{Map, Operand};
use crate::runtime::{Source, source};
use crate::{Mat, Result};

static MIN_MAX: Source = source!("ops/arithmetic/min_max.cl");

/// The lesser element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN, the
/// result is that of `src2`.
#[operator]
pub fn min(src1: Operand, src2: Operand, dst: &mut Mat) -> Result<()> {
    choose("lesser", src1, src2, dst)
}

/// The greater element of two matrices of one type, or of a matrix and a scalar converted to its type. Beside a NaN,
/// the result is that of `src2`.
#[operator]
pub fn max(src1: Operand, src2: Operand, dst: &mut Mat) -> Result<()> {
    choose("greater", src1, src2, dst)
}

fn choose(function: &'static str, src1: Operand, src2: Operand, dst: &mut Mat) -> Result<()> {
    let depth = Operands::check(src1, src2)?.common_depth()?;
    Map::new(&MIN_MAX, function, depth.into()).operand(src1).operand(src2).write(dst, depth)
}
