//! What the linear filters share.

use smallvec::SmallVec;

use crate::Depth;
use crate::engine::numeric::Numeric;
use crate::runtime::{Source, source};

/// `saturate(sum of value * tap + delta)`, for the separable engine.
pub static LINEAR_FILTER: Source = source!("ops/filter/weighted_sum.cl", "ops/filter/linear_filter.cl");

pub const FILTER_DEPTHS: &[Depth] = &[Depth::U8, Depth::U16, Depth::S16, Depth::F32, Depth::F64];

/// The taps of one axis; usual sizes need no allocation.
pub type Weights = SmallVec<[f64; 32]>;

/// The most by which some taps can multiply a magnitude.
pub fn gain(weights: &[f64]) -> f64 {
    weights.iter().map(|weight| weight.abs()).sum()
}

/// Floats, unless whole numbers go in and out and their sums could pass the 24 bits that a float holds.
pub fn work_type(from: Depth, to: Depth, gain: f64, is_whole: bool) -> Numeric {
    let greatest_sum = gain * (1u64 << (8 * from.bytes().min(4))) as f64;
    let needs_integers = is_whole && !from.is_float() && !to.is_float() && greatest_sum > 2f64.powi(24);
    if needs_integers && greatest_sum < 2f64.powi(62) { Numeric::Long } else { Numeric::float_for(&[from, to]) }
}
