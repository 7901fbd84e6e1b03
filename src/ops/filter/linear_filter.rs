//! What the linear filters share.

use smallvec::SmallVec;

use crate::Depth;
use crate::runtime::{Source, source};

/// `saturate(sum of value * tap + delta)`, for the separable engine.
pub static LINEAR_FILTER: Source = source!("ops/filter/weighted_sum.cl", "ops/filter/linear_filter.cl");

pub const FILTER_DEPTHS: &[Depth] = &[Depth::U8, Depth::U16, Depth::S16, Depth::F32, Depth::F64];

/// The taps of one axis; usual sizes need no allocation.
pub type Weights = SmallVec<[f64; 32]>;
