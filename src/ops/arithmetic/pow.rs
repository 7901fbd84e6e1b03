use clvision_macros::operator;

use super::operands::REALS;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::error::require;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static EXP_LOG: Source = source!("ops/arithmetic/series.cl", "ops/arithmetic/exp_log.cl");
static WHOLE_POWER: Source = source!("ops/arithmetic/whole_power.cl");

/// Raises e to each element of a CV_32F or CV_64F matrix.
#[operator]
pub fn exp(src: &Mat, dst: &mut Mat) -> Result<()> {
    real_function("exponential", src)?.write(dst, src.depth())
}

/// The natural logarithm of each element's magnitude, for CV_32F and CV_64F.
///
/// As in OpenCV, the result is always finite: in CV_32F, 0 gives about -88, and an infinity or NaN about 89.
#[operator]
pub fn log(src: &Mat, dst: &mut Mat) -> Result<()> {
    real_function("logarithm", src)?.write(dst, src.depth())
}

/// The square root of each element of a CV_32F or CV_64F matrix. A negative one gives NaN.
#[operator]
pub fn sqrt(src: &Mat, dst: &mut Mat) -> Result<()> {
    real_function("root", src)?.write(dst, src.depth())
}

/// Raises each element to `power`. Takes every depth but CV_16F.
///
/// A fractional power needs CV_32F or CV_64F, and gives NaN for a negative element. As in OpenCV it goes through `log`,
/// so a very small power of 0 is not quite 0. Also as there, a power of an integer wraps at 32 bits before it is
/// saturated, and a negative power of the integer 0 is the depth's greatest value.
#[operator]
pub fn pow(src: &Mat, power: f64, dst: &mut Mat) -> Result<()> {
    let depth = src.depth();
    check::depth(("src", src), Depth::NUMBERS)?;
    if (power - power.round()).abs() < f64::EPSILON && power.abs() <= i32::MAX.into() {
        return whole_power(src, power.round() as i32, dst);
    }
    require!(depth.is_float(), "power is {power}; it must be a 32-bit integer, as src is {src}");
    match power {
        0.5 => sqrt(src, dst),
        -0.5 => real_function("inverse_root", src)?.write(dst, depth),
        _ => real_function("real_power", src)?.constant(power).costly().write(dst, depth),
    }
}

fn whole_power(src: &Mat, power: i32, dst: &mut Mat) -> Result<()> {
    let work = match src.depth() {
        Depth::U8 | Depth::U16 => Numeric::UInt,
        Depth::S8 | Depth::S16 => Numeric::Int,
        depth => depth.into(),
    };
    let size = power.unsigned_abs();
    let bits = [2, 5].into_iter().find(|bits| size >> bits == 0).unwrap_or(31);
    let mut map = Map::new(&WHOLE_POWER, if power < 0 { "inverse_power" } else { "whole_power" }, work);
    map.define("POWER_BITS", bits).input(src).constant_of(Numeric::UInt, size.into()).write(dst, src.depth())
}

fn real_function<'a>(function: &'static str, src: &'a Mat) -> Result<Map<'a>> {
    check::depth(("src", src), REALS)?;
    let mut map = Map::new(&EXP_LOG, function, src.depth().into());
    map.input(src).long();
    Ok(map)
}
