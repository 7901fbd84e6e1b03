//! Gaussian pyramids.

mod binomial;
mod pyr_down;
mod pyr_up;

pub use pyr_down::*;
pub use pyr_up::*;
