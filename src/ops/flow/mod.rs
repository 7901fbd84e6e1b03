//! Optical flow, sparse and dense.

mod dense;
mod dis;
mod farneback;
mod flags;
mod grid;
mod lucas_kanade;
mod refinement;

pub use dis::*;
pub use farneback::*;
pub use lucas_kanade::*;
pub use refinement::*;
