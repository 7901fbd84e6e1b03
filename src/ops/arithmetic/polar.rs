use std::f64::consts::TAU;

use clvision_macros::operator;

use super::operands::REALS;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::error::require;
use crate::ops::check::{self, Named};
use crate::runtime::{Source, source};
use crate::{Mat, Result};

static POLAR: Source = source!("ops/arithmetic/series.cl", "ops/arithmetic/polar.cl");

/// The length of each vector: `sqrt(x * x + y * y)`. `x` and `y` have one size and type, CV_32F or CV_64F.
#[operator]
pub fn magnitude(x: &Mat, y: &Mat, magnitude: &mut Mat) -> Result<()> {
    map_pair("magnitude", x, y)?.write(magnitude, x.depth())
}

/// The angle of each vector from the x axis toward the y axis, from 0 to a full turn. (0, 0) gives 0.
///
/// `x` and `y` have one size and type, CV_32F or CV_64F. The error is under 0.0001 degrees in both.
#[operator(default(angle_in_degrees = false))]
pub fn phase(x: &Mat, y: &Mat, angle: &mut Mat, angle_in_degrees: bool) -> Result<()> {
    measuring_angles("phase", x, y, angle_in_degrees)?.write(angle, x.depth())
}

/// `magnitude` and `phase` in one pass. Either output may be an input.
#[operator(default(angle_in_degrees = false))]
pub fn cart_to_polar(x: &Mat, y: &Mat, magnitude: &mut Mat, angle: &mut Mat, angle_in_degrees: bool) -> Result<()> {
    check_apart(("magnitude", magnitude), ("angle", angle))?;
    let outputs = &mut [(magnitude, x.element()), (angle, x.element())];
    measuring_angles("cart_to_polar", x, y, angle_in_degrees)?.write_elements(outputs)
}

/// Vectors from their lengths and angles: `x = magnitude * cos(angle)`, `y = magnitude * sin(angle)`.
///
/// The inputs have one size and type, CV_32F or CV_64F; with no `magnitude`, every length is 1. As in OpenCV, angles
/// have the precision of CV_32F in both. Either output may be an input.
#[operator(default(angle_in_degrees = false))]
pub fn polar_to_cart(
    magnitude: Option<&Mat>,
    angle: &Mat,
    x: &mut Mat,
    y: &mut Mat,
    angle_in_degrees: bool,
) -> Result<()> {
    check_apart(("x", x), ("y", y))?;
    check::depth(("angle", angle), REALS)?;
    let lengths = magnitude.filter(|magnitude| !magnitude.is_empty());
    let mut map =
        Map::new(&POLAR, if lengths.is_some() { "polar_to_cart" } else { "unit_vector" }, angle.depth().into());
    if let Some(lengths) = lengths {
        check::same_type(("angle", angle), ("magnitude", lengths))?;
        map.input(lengths);
    }
    let turn = full_turn(angle_in_degrees);
    map.input(angle)
        .long()
        .constant_of(Numeric::Float, turn)
        .constant_of(Numeric::Float, turn - f64::from(turn as f32));
    map.write_elements(&mut [(x, angle.element()), (y, angle.element())])
}

fn full_turn(in_degrees: bool) -> f64 {
    if in_degrees { 360.0 } else { TAU }
}

fn map_pair<'a>(function: &'static str, x: &'a Mat, y: &'a Mat) -> Result<Map<'a>> {
    check::depth(("x", x), REALS)?;
    check::same_type(("x", x), ("y", y))?;
    let mut map = Map::new(&POLAR, function, x.depth().into());
    map.input(x).input(y).long();
    Ok(map)
}

fn measuring_angles<'a>(function: &'static str, x: &'a Mat, y: &'a Mat, in_degrees: bool) -> Result<Map<'a>> {
    let (mut map, turn) = (map_pair(function, x, y)?, full_turn(in_degrees));
    map.constant_of(Numeric::Float, turn).constant_of(Numeric::Float, turn / TAU);
    Ok(map)
}

fn check_apart((first_name, first): Named, (name, mat): Named) -> Result<()> {
    require!(!first.may_overlap(mat), "{first_name} and {name} share memory; they must be separate matrices");
    Ok(())
}
