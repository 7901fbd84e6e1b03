//! Histograms, thresholds and integrals.

mod clahe;
mod threshold;

pub use clahe::*;
pub use threshold::*;
