use clvision_macros::operator;

use super::operands::REALS;
use crate::engine::pointwise::Map;
use crate::ops::check::{self, Named};
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static ACCUMULATE: Source = source!("ops/arithmetic/accumulate.cl");

/// Adds an image to a running total: `dst += src`, where `mask` is not 0.
///
/// `src` is CV_8U, CV_16U, CV_32F or CV_64F. `dst` has its size and channels, and is CV_32F or CV_64F; for a CV_64F
/// `src` it is CV_64F.
#[operator(default(mask = None), inout(dst))]
pub fn accumulate(src: &Mat, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    update("accumulate", &[("src", src)], &[], dst, mask)
}

/// Adds an image's square to a running total: `dst += src * src`. The types are those of `accumulate`.
#[operator(default(mask = None), inout(dst))]
pub fn accumulate_square(src: &Mat, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    update("accumulate_square", &[("src", src)], &[], dst, mask)
}

/// Adds the product of two images of one type to a running total: `dst += src1 * src2`. The types are those of
/// `accumulate`.
#[operator(default(mask = None), inout(dst))]
pub fn accumulate_product(src1: &Mat, src2: &Mat, dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    check::same_type(("src1", src1), ("src2", src2))?;
    update("accumulate_product", &[("src1", src1), ("src2", src2)], &[], dst, mask)
}

/// Updates a running average: `dst = dst * (1 - alpha) + src * alpha`. The types are those of `accumulate`.
#[operator(default(mask = None), inout(dst))]
pub fn accumulate_weighted(src: &Mat, dst: &mut Mat, alpha: f64, mask: Option<&Mat>) -> Result<()> {
    update("accumulate_weighted", &[("src", src)], &[alpha, 1.0 - alpha], dst, mask)
}

fn update(function: &'static str, inputs: &[Named], weights: &[f64], dst: &mut Mat, mask: Option<&Mat>) -> Result<()> {
    let (first, total) = (inputs[0], dst.clone());
    check::depth(first, &[Depth::U8, Depth::U16, Depth::F32, Depth::F64])?;
    check::same_shape(first, ("dst", &total))?;
    check::depth(("dst", &total), if first.1.depth() == Depth::F64 { &[Depth::F64] } else { REALS })?;
    let mut map = Map::new(&ACCUMULATE, function, total.depth().into());
    map.input(&total).mask(check::mask(mask, first)?);
    for (_, input) in inputs {
        map.input(input);
    }
    for &weight in weights {
        map.constant(weight);
    }
    map.write(dst, total.depth())
}
