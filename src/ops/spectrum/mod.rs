//! Fourier transforms, and the matching that rests on them.

mod dft;
mod match_template;
mod mul_spectrums;
mod phase_correlate;

pub use dft::*;
pub use match_template::*;
pub use mul_spectrums::*;
pub use phase_correlate::*;

/// For the kernels that go through a spectrum or a table of scores once.
const GPU_GROUP: [usize; 2] = [64, 4];
