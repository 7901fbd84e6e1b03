use clvision_macros::{Constants, operator};

use super::box_filter::blur;
use super::gaussian_blur::gaussian_weights;
use super::linear_filter::LINEAR_FILTER;
use crate::engine::numeric::Numeric;
use crate::engine::pointwise::Map;
use crate::engine::separable::{MAX_TAPS, Separable, Taps};
use crate::error::require;
use crate::ops::{ThresholdType, check};
use crate::runtime::{Source, source};
use crate::{Border, BorderMode, Depth, Mat, Point, Result, Size};

static ADAPTIVE_THRESHOLD: Source = source!("ops/filter/adaptive_threshold.cl");

/// How `adaptiveThreshold` averages a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum AdaptiveMethod {
    /// With equal weights.
    #[cv(ADAPTIVE_THRESH_MEAN_C)]
    Mean = 0,
    /// With a Gaussian's.
    #[cv(ADAPTIVE_THRESH_GAUSSIAN_C)]
    Gaussian = 1,
}

/// Compares each pixel of a CV_8UC1 image with the average of the block round it, less `C`.
///
/// `thresholdType` is `THRESH_BINARY` or `THRESH_BINARY_INV`. `blockSize` is odd, from 3 to 32767. The border is
/// replicated, and a view does not read its parent.
#[operator(rename(c = "C"))]
pub fn adaptive_threshold(
    src: &Mat,
    dst: &mut Mat,
    max_value: f64,
    adaptive_method: AdaptiveMethod,
    threshold_type: ThresholdType,
    block_size: i32,
    c: f64,
) -> Result<()> {
    check::image_of(("src", src), &[Depth::U8], &[1])?;
    require!(
        block_size % 2 == 1 && (3..=MAX_TAPS as i32).contains(&block_size),
        "blockSize is {block_size}; it must be odd and from 3 to {MAX_TAPS}"
    );
    require!(
        matches!(threshold_type, ThresholdType::Binary | ThresholdType::BinaryInv),
        "thresholdType is {}; it must be THRESH_BINARY (0) or THRESH_BINARY_INV (1)",
        threshold_type as i32
    );
    let (high, c) = (check::number("maxValue", max_value)?.clamp(0.0, 255.0), check::number("C", c)?);
    let (border, mut average) = (Border { mode: BorderMode::Replicate, isolated: true }, Mat::default());
    if adaptive_method == AdaptiveMethod::Mean {
        blur(src, &mut average, Size::new(block_size, block_size), Point { x: -1, y: -1 }, border)?;
    } else {
        let weights = gaussian_weights(block_size as usize, 0.0);
        let (x, y) = (Taps::centred(&weights), Taps::centred(&weights));
        Separable { arithmetic: &LINEAR_FILTER, work: Numeric::Float, x, y, delta: 0.0, border }.apply(
            src,
            &mut average,
            Depth::U8,
        )?;
    }
    let (margin, above, otherwise) =
        if threshold_type == ThresholdType::Binary { (-c.ceil(), high, 0.0) } else { (-c.floor(), 0.0, high) };
    Map::new(&ADAPTIVE_THRESHOLD, "adaptive_threshold", Numeric::Short)
        .input(src)
        .input(&average)
        .constant(margin)
        .constant(above)
        .constant(otherwise)
        .returning(Numeric::UChar)
        .write(dst, Depth::U8)
}
