use clvision_macros::{Constants, operator};

use super::operands::Operands;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::{Map, Operand};
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result, Scalar, Type};

static COMPARE: Source = source!("ops/arithmetic/compare.cl");

/// The tests that `compare` makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum Comparison {
    #[cv(CMP_EQ)]
    Equal = 0,
    #[cv(CMP_GT)]
    Greater = 1,
    #[cv(CMP_GE)]
    AtLeast = 2,
    #[cv(CMP_LT)]
    Less = 3,
    #[cv(CMP_LE)]
    AtMost = 4,
    #[cv(CMP_NE)]
    Unequal = 5,
}

/// Compares two matrices of one type, or a matrix and a number. Each CV_8U element of `dst` is 255 where the test
/// holds, else 0.
///
/// A scalar's first value serves all channels. Integers meet its true value, and CV_32F its nearest float. With a NaN,
/// only `CMP_NE` holds.
#[operator(broadcast)]
pub fn compare(src1: Operand, src2: Operand, dst: &mut Mat, cmpop: Comparison) -> Result<()> {
    use Comparison::*;
    let depth = Operands::check(src1, src2)?.common_depth()?;
    let (left, right) = if matches!(cmpop, Greater | AtLeast) { (src2, src1) } else { (src1, src2) };
    let test = match cmpop {
        Equal => "is_equal",
        Unequal => "is_unequal",
        Less | Greater => "is_less",
        AtMost | AtLeast => "is_at_most",
    };
    let (mat, value, is_left) = match (left, right) {
        (Operand::Mat(mat), Operand::Scalar(scalar)) if !depth.is_float() => (mat, scalar.val[0], true),
        (Operand::Scalar(scalar), Operand::Mat(mat)) if !depth.is_float() => (mat, scalar.val[0], false),
        _ => {
            let first_value = |operand| match operand {
                Operand::Scalar(scalar) => Scalar::all(scalar.val[0]).into(),
                matrix => matrix,
            };
            return tester(test, depth).operand(first_value(left)).operand(first_value(right)).write(dst, Depth::U8);
        }
    };
    // The number may lie between an integer type's values, or beyond them. Those that pass are still an interval.
    let [low, high] = integers_within(
        depth,
        match (cmpop, is_left) {
            (Equal | Unequal, _) => [value.ceil(), value.floor()],
            (Less | Greater, true) => [f64::MIN, value.ceil() - 1.0],
            (Less | Greater, false) => [value.floor() + 1.0, f64::MAX],
            (AtMost | AtLeast, true) => [f64::MIN, value.floor()],
            (AtMost | AtLeast, false) => [value.ceil(), f64::MAX],
        },
    );
    let test = if cmpop == Unequal { "is_outside" } else { "is_within" };
    tester(test, depth).input(mat).constant(low).constant(high).write(dst, Depth::U8)
}

/// Finds the pixels whose channels all lie between two bounds, both included. `dst` is CV_8UC1: 255 there, else 0.
///
/// The bounds are both matrices of the size and type of `src`, or for up to 4 channels both scalars, which are rounded
/// to its depth. Takes every depth but CV_16F.
#[operator]
pub fn in_range(src: &Mat, lowerb: Operand, upperb: Operand, dst: &mut Mat) -> Result<()> {
    check::not_empty(("src", src))?;
    check::depth(("src", src), Depth::NUMBERS)?;
    let mut bounds = [lowerb, upperb];
    for (name, bound) in ["lowerb", "upperb"].into_iter().zip(bounds) {
        match bound {
            Operand::Mat(mat) => check::same_type(("src", src), (name, mat))?,
            Operand::Scalar(_) => check::channels(("src", src), &[1, 2, 3, 4])?,
        }
    }
    if let [Operand::Scalar(lows), Operand::Scalar(highs)] = &mut bounds {
        for (low, high) in lows.val.iter_mut().zip(&mut highs.val).filter(|_| !src.depth().is_float()) {
            [*low, *high] = integers_within(src.depth(), [*low, *high].map(f64::round_ties_even));
        }
    }
    let mut map = tester("in_range", src.depth());
    map.define("CHANNELS", src.channels() as i32).input(src).operand(bounds[0]).operand(bounds[1]);
    map.write_pixels(&mut [(dst, Type::single(Depth::U8))])
}

fn tester<'a>(function: &'static str, depth: Depth) -> Map<'a> {
    let mut map = Map::new(&COMPARE, function, depth.into());
    map.returning(Numeric::UChar);
    map
}

/// Bounds that select the same values of an integer depth after they are saturated to it.
fn integers_within(depth: Depth, [low, high]: [f64; 2]) -> [f64; 2] {
    let overlaps = |(least, greatest): (i64, i64)| low <= greatest as f64 && high >= least as f64 && low <= high;
    if Numeric::from(depth).integer_range().is_some_and(overlaps) { [low, high] } else { [1.0, 0.0] }
}
