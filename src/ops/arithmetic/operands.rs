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
        Self::check_among(src1, src2, Depth::NUMBERS)
    }

    pub fn check_among(src1: Operand<'a>, src2: Operand<'a>, depths: &[Depth]) -> Result<Self> {
        let (shape, other) = match (src1, src2) {
            (Operand::Mat(first), Operand::Mat(second)) => (("src1", first), Some(second)),
            (Operand::Mat(first), Operand::Scalar(_)) => (("src1", first), None),
            (Operand::Scalar(_), Operand::Mat(second)) => (("src2", second), None),
            _ => return Err(error!(InvalidArgument, "src1 and src2 are both scalars; one must be a matrix")),
        };
        check::depth(shape, depths)?;
        match other {
            Some(second) => check::same_shape(shape, ("src2", second)).and(check::depth(("src2", second), depths))?,
            None => check::not_empty(shape)?,
        }
        Ok(Self { shape, other })
    }

    /// The depth of the matrices, for an operator that takes only one.
    pub fn common_depth(&self) -> Result<Depth> {
        self.other.map_or(Ok(()), |second| check::same_type(self.shape, ("src2", second)))?;
        Ok(self.shape.1.depth())
    }

    /// Whether both operands are CV_32S matrices, and so is the result.
    pub fn are_all_32s(&self, result: Depth) -> bool {
        [Some(self.shape.1.depth()), self.other.map(Mat::depth), Some(result)] == [Some(Depth::S32); 3]
    }

    /// The type in which OpenCV multiplies, or a narrower one that stays within a step of it.
    pub fn product_type(&self, result: Depth) -> Numeric {
        let depths = [self.shape.1.depth(), self.other.unwrap_or(self.shape.1).depth(), result];
        let is_wide = self.are_all_32s(result) || (self.other.is_none() && depths.contains(&Depth::S32));
        if is_wide && !depths.contains(&Depth::F64) { widest_float(self.shape.1) } else { Numeric::float_for(&depths) }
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
            _ if self.other.is_none() && first.bytes().max(result.bytes()) == 1 => Numeric::Short,
            _ if !(result.is_float() || (first.is_float() && second.is_float())) => Numeric::Int,
            Depth::F64 if (first, result) == (Depth::S32, Depth::F32) && self.other.is_none() => {
                widest_float(self.shape.1)
            }
            widest => Numeric::float_for(&[widest]),
        }
    }
}

/// For CV_32S values, which a float cannot all hold: a double, or a pair if the device of `mat` has none.
pub fn widest_float(mat: &Mat) -> Numeric {
    if mat.context().is_ok_and(|context| context.device().facts().has_doubles) {
        Numeric::Double
    } else {
        Numeric::Pair
    }
}

/// The depths that the functions of real numbers take.
pub const REALS: &[Depth] = &[Depth::F32, Depth::F64];
