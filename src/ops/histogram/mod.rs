//! Histograms, thresholds and integrals.

mod threshold;

pub use threshold::*;
