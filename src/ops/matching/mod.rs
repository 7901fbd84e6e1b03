//! Matching descriptors by brute force.

mod batch_distance;
mod bf_matcher;
mod metric;
mod search;

pub use batch_distance::*;
pub use bf_matcher::*;
