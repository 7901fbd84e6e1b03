//! The ways to make a value between pixels, and their weights.

use std::f64::consts::FRAC_PI_4;

use clvision_macros::Constants;

use crate::code::{Code, Constants};
use crate::engine::numeric::Numeric;
use crate::engine::sample::Blend;
use crate::error::error;
use crate::runtime::{Source, source};
use crate::{Depth, Result};

static NEAREST: Source = source!("ops/geometry/blend/nearest.cl");
static FLOAT: Source = source!("ops/geometry/blend/sums.cl", "ops/geometry/blend/float.cl");
static FIXED_POINT: Source = source!("ops/geometry/blend/sums.cl", "ops/geometry/blend/fixed_point.cl");

/// The depths that have weighted sums.
pub(super) const BLENDED_DEPTHS: &[Depth] = &[Depth::U8, Depth::U16, Depth::S16, Depth::F32, Depth::F64];
pub(super) const MAX_TAPS: usize = 8;

/// How a value between pixels is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Constants)]
pub enum Interpolation {
    #[cv(INTER_NEAREST)]
    Nearest = 0,
    #[cv(INTER_LINEAR)]
    Linear = 1,
    /// Keys's cubic over 4x4 pixels.
    #[cv(INTER_CUBIC)]
    Cubic = 2,
    /// The mean of the pixels covered. In a warp it is linear.
    #[cv(INTER_AREA)]
    Area = 3,
    /// A windowed sinc over 8x8 pixels.
    #[cv(INTER_LANCZOS4)]
    Lanczos4 = 4,
    /// Linear, in fixed point with one rounding. For `resize` alone.
    #[cv(INTER_LINEAR_EXACT)]
    LinearExact = 5,
    /// The pixel under each output pixel's centre. For `resize` alone.
    #[cv(INTER_NEAREST_EXACT)]
    NearestExact = 6,
}

/// Bits added to an interpolation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub(super) enum WarpFlag {
    /// For `warpPolar` alone, as in OpenCV: elsewhere the border mode says what outliers become.
    #[cv(WARP_FILL_OUTLIERS)]
    FillOutliers = 8,
    /// The matrix leads from the output to the source.
    #[cv(WARP_INVERSE_MAP)]
    InverseMap = 16,
    /// The maps of `remap` hold distances from the output pixel.
    #[cv(WARP_RELATIVE_MAP)]
    RelativeMap = 32,
}

/// An interpolation with the `WARP_` bits. Each operator heeds the bits that apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WarpFlags {
    pub interpolation: Interpolation,
    pub is_inverse: bool,
    pub is_relative: bool,
}

impl From<Interpolation> for WarpFlags {
    fn from(interpolation: Interpolation) -> Self {
        Self { interpolation, is_inverse: false, is_relative: false }
    }
}

impl Code for WarpFlags {
    fn from_code(argument: &str, code: i32) -> Result<Self> {
        let mode = WarpFlag::ALL.iter().fold(code, |rest, flag| rest & !flag.1);
        let interpolation = Interpolation::find(mode).filter(|_| mode <= Interpolation::Lanczos4 as i32);
        let interpolation = interpolation.ok_or_else(|| {
            error!(
                InvalidArgument,
                "{argument} is {code}; it must be INTER_NEAREST (0), INTER_LINEAR (1), INTER_CUBIC (2), INTER_AREA (3) \
                 or INTER_LANCZOS4 (4), optionally with {}",
                WarpFlag::choices()
            )
        })?;
        let has = |flag: WarpFlag| code & flag as i32 != 0;
        Ok(Self { interpolation, is_inverse: has(WarpFlag::InverseMap), is_relative: has(WarpFlag::RelativeMap) })
    }
}

impl Interpolation {
    /// The pixels blended along each axis. For `Area` that is when it enlarges.
    pub(super) fn taps(self) -> usize {
        match self {
            Self::Nearest | Self::NearestExact => 1,
            Self::Linear | Self::LinearExact | Self::Area => 2,
            Self::Cubic => 4,
            Self::Lanczos4 => 8,
        }
    }

    /// The weights for a point `fraction` past the tap `(taps - 1) / 2`. Each rounding is OpenCV's, since fixed-point
    /// weights are made from these.
    pub(super) fn weights(self, fraction: f32) -> [f32; MAX_TAPS] {
        let mut weights = [0.0; MAX_TAPS];
        match self.taps() {
            2 => weights[..2].copy_from_slice(&[1.0 - fraction, fraction]),
            4 => weights[..4].copy_from_slice(&cubic_weights(fraction)),
            8 => weights = lanczos_weights(fraction),
            _ => weights[0] = 1.0,
        }
        weights
    }
}

fn cubic_weights(fraction: f32) -> [f32; 4] {
    const SLOPE: f32 = -0.75;
    let near = |distance: f32| ((SLOPE + 2.0) * distance - (SLOPE + 3.0)) * distance * distance + 1.0;
    let far = |distance: f32| ((SLOPE * distance - 5.0 * SLOPE) * distance + 8.0 * SLOPE) * distance - 4.0 * SLOPE;
    let [first, second, third] = [far(fraction + 1.0), near(fraction), near(1.0 - fraction)];
    [first, second, third, 1.0 - first - second - third]
}

fn lanczos_weights(fraction: f32) -> [f32; 8] {
    let distances: [f32; 8] = std::array::from_fn(|tap| fraction + 3.0 - tap as f32);
    if distances.contains(&0.0) {
        return distances.map(|distance| f32::from(distance == 0.0));
    }
    // The sinc's own sine is the same at every tap but for its sign, so it cancels.
    let weights: [f32; 8] = std::array::from_fn(|tap| {
        let angle = f64::from(distances[tap]) * FRAC_PI_4;
        (if tap % 2 == 0 { -1.0 } else { 1.0 } * angle.sin() / (angle * angle)) as f32
    });
    let scale = 1.0 / weights.iter().sum::<f32>();
    weights.map(|weight| weight * scale)
}

pub(super) fn nearest_blend(depth: Depth) -> Blend {
    let bits = Numeric::bits(depth.bytes());
    Blend { source: &NEAREST, is_separable: false, taps: 1, types: [bits, Numeric::Int, bits], define: None }
}

/// Float weights. In a padded square, a weight of 0 means that the pixel takes no part.
pub(super) fn float_blend(depth: Depth, taps: usize, is_padded: bool) -> Blend {
    let types = [depth.into(), Numeric::Float, Numeric::float_for(&[depth])];
    Blend { source: &FLOAT, is_separable: true, taps, types, define: Some(("PADDED", is_padded.into())) }
}

/// Integer weights with `bits` bits of fraction.
pub(super) fn fixed_point_blend(depth: Depth, taps: usize, bits: i32) -> Blend {
    let work = if bits < 16 { Numeric::Int } else { Numeric::Long };
    Blend {
        source: &FIXED_POINT,
        is_separable: true,
        taps,
        types: [depth.into(), Numeric::Int, work],
        define: Some(("WEIGHT_BITS", bits)),
    }
}
