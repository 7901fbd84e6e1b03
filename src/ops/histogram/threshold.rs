use clvision_macros::{Constants, operator};

use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::ops::check;
use crate::runtime::{Source, source};
use crate::{Depth, Mat, Result};

static THRESHOLD: Source = source!("ops/histogram/threshold.cl");

/// What `threshold` writes for a value above the level, and for any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum ThresholdType {
    /// `maxval`, else 0.
    #[cv(THRESH_BINARY)]
    Binary = 0,
    /// 0, else `maxval`.
    #[cv(THRESH_BINARY_INV)]
    BinaryInv = 1,
    /// The level, else the value.
    #[cv(THRESH_TRUNC)]
    Trunc = 2,
    /// The value, else 0.
    #[cv(THRESH_TOZERO)]
    ToZero = 3,
    /// 0, else the value.
    #[cv(THRESH_TOZERO_INV)]
    ToZeroInv = 4,
}

/// Compares each element with the level `thresh`, and returns the level used: for integers, `thresh` rounded down.
///
/// Takes CV_8U, CV_16U, CV_16S, CV_32F and CV_64F, with any number of channels.
#[operator(rename(kind = "type"))]
pub fn threshold(src: &Mat, dst: &mut Mat, thresh: f64, maxval: f64, kind: ThresholdType) -> Result<f64> {
    check::depth(("src", src), &[Depth::U8, Depth::U16, Depth::S16, Depth::F32, Depth::F64])?;
    let (depth, element) = (src.depth(), Numeric::from(src.depth()));
    let (mut used, mut level, mut high) = (thresh, thresh, if kind == ThresholdType::Trunc { thresh } else { maxval });
    let mut work = element;
    if let Some((least, greatest)) = element.integer_range() {
        // The work type also holds a level just below the least value, which every element exceeds.
        work = if depth == Depth::U8 { Numeric::Short } else { Numeric::Int };
        used = check::number("thresh", thresh)?.floor();
        level = used.clamp(least as f64 - 1.0, greatest as f64);
        high = if kind == ThresholdType::Trunc { level } else { maxval }.clamp(least as f64, greatest as f64);
    }
    let function = match kind {
        ThresholdType::Binary => "threshold_binary",
        ThresholdType::BinaryInv => "threshold_binary_inv",
        ThresholdType::Trunc => "threshold_trunc",
        ThresholdType::ToZero => "threshold_to_zero",
        ThresholdType::ToZeroInv => "threshold_to_zero_inv",
    };
    Map::new(&THRESHOLD, function, work)
        .input(src)
        .constant(level)
        .constant(high)
        .returning(element)
        .write(dst, depth)?;
    Ok(used)
}
