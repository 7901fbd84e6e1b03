//! Denoising.

mod fast_nl_means_denoising;
mod nl_means;

pub use fast_nl_means_denoising::*;
