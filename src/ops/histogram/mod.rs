//! Histograms, thresholds and integrals.

mod axes;
mod calc_hist;
mod clahe;
mod equalize_hist;
mod integral;
mod threshold;

pub use calc_hist::*;
pub use clahe::*;
pub use equalize_hist::*;
pub use integral::*;
pub use threshold::*;
