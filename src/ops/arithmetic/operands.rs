//! The rules that the two-operand arithmetic operators share.

use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Operand;
use crate::error::{Result, error, require};
use crate::ops::check::{self, Named};
use crate::{Depth, Mat};

/// Two checked operands, of which at least one is a matrix.
pub struct Operands<'a> {
    /// The first matrix.
    pub shape: Named<'a>,
    /// The second matrix, if there are two.
    pub other: Option<&'a Mat>,
}

impl<'a> Operands<'a> {
    pub fn check(src1: Operand<'a>, src2: Operand<'a>) -> Result<Self> {
        let (shape, other) = match (src1, src2) {
            (Operand::Mat(first), Operand::Mat(second)) => (("src1", first), Some(second)),
            (Operand::Mat(first), Operand::Scalar(_)) => (("src1", first), None),
            (Operand::Scalar(_), Operand::Mat(second)) => (("src2", second), None),
            _ => return Err(error!(InvalidArgument, "src1 and src2 are both scalars; one must be a matrix")),
        };
        check::depth(shape, Depth::NUMBERS)?;
        if let Some(second) = other {
            check::same_shape(shape, ("src2", second))?;
            check::depth(("src2", second), Depth::NUMBERS)?;
        }
        Ok(Self { shape, other })
    }

    /// `dtype`, which is required when the matrices' depths differ.
    pub fn output_depth(&self, dtype: Option<Depth>) -> Result<Depth> {
        let first = self.shape.1.depth();
        let second = self.other.map_or(first, Mat::depth);
        require!(
            dtype.is_some() || first == second,
            "dtype is -1; it must be given, as src1 is {first} and src2 is {second}"
        );
        check::output_depth(("dtype", dtype), first, Depth::NUMBERS)
    }

    /// The type in which OpenCV adds and subtracts. For an integer result, float operands are rounded first unless both
    /// are floats.
    pub fn sum_type(&self, result: Depth) -> Numeric {
        let first = self.shape.1.depth();
        // A scalar has the precision of the matrix.
        let second = self
            .other
            .map_or(if matches!(first, Depth::S32 | Depth::F64) { Depth::F64 } else { Depth::F32 }, Mat::depth);
        match first.max(second).max(result) {
            _ if self.other.is_some() && first.bytes().max(second.bytes()) == 1 && !result.is_float() => Numeric::Short,
            _ if !(result.is_float() || (first.is_float() && second.is_float())) => Numeric::Int,
            widest => Numeric::float_for(&[widest]),
        }
    }
}
