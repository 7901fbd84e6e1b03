use clvision_macros::operator;

use super::operands::widest_float;
use crate::engine::copy::{IDENTITY, copy};
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result, Type};

static CONVERT_TO: Source = source!("ops/arithmetic/work.cl", "ops/arithmetic/convert_to.cl");

/// Converts to another depth: `dst = saturate(src * alpha + beta)`. Takes and gives every depth, CV_16F included.
///
/// `rtype` is the depth of `dst`; -1 keeps that of `src`. Ties round to even, and NaN becomes 0 in an integer.
#[operator(default(alpha = 1, beta = 0))]
pub fn convert_to(src: &Mat, dst: &mut Mat, rtype: Option<Depth>, alpha: f64, beta: f64) -> Result<()> {
    let (from, to) = (src.depth(), rtype.unwrap_or(src.depth()));
    if (alpha - 1.0).abs() < f64::EPSILON && beta.abs() < f64::EPSILON {
        let work = if from == Depth::F16 { Numeric::Float } else { from.into() };
        return if from == to {
            copy(src, dst, None)
        } else {
            Map::new(&IDENTITY, "identity", work).input(src).write(dst, to)
        };
    }
    let work = if (from, to) == (Depth::S32, Depth::S32) { widest_float(src) } else { Numeric::float_for(&[from, to]) };
    Map::new(&CONVERT_TO, "scale_and_shift", work).input(src).constant(alpha).constant(beta).write(dst, to)
}

/// Converts CV_32F to half-precision floats, whose bits it gives as CV_16S, and those or CV_16F back to CV_32F.
#[operator(name = "convertFp16")]
pub fn convert_fp16(src: &Mat, dst: &mut Mat) -> Result<()> {
    check::not_empty(("src", src))?;
    check::depth(("src", src), &[Depth::S16, Depth::F32, Depth::F16])?;
    let halves = Type::of(Depth::F16, src.channels())?;
    if src.depth() != Depth::F32 {
        return convert_to(&src.reinterpret(halves), dst, Some(Depth::F32), 1.0, 0.0);
    }
    let bits = dst.fitted(src.context()?, src.sizes(), Type::of(Depth::S16, src.channels())?)?;
    convert_to(src, &mut bits.reinterpret(halves), Some(Depth::F16), 1.0, 0.0)?;
    *dst = bits;
    Ok(())
}

/// Scales to 8 bits for display: `dst = saturate(|src * alpha + beta|)`. Takes every depth but CV_16F.
#[operator(default(alpha = 1, beta = 0))]
pub fn convert_scale_abs(src: &Mat, dst: &mut Mat, alpha: f64, beta: f64) -> Result<()> {
    check::depth(("src", src), Depth::NUMBERS)?;
    let mut map = Map::new(&CONVERT_TO, "scaled_magnitude", Numeric::float_for(&[src.depth()]));
    map.input(src).constant(alpha).constant(beta).write(dst, Depth::U8)
}
