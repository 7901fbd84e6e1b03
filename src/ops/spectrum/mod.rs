//! Fourier transforms, and the matching that rests on them.

mod dft;
mod match_template;
mod mul_spectrums;
mod phase_correlate;

pub use dft::*;
pub use match_template::*;
pub use mul_spectrums::*;
pub use phase_correlate::*;

use crate::runtime::{Context, DeviceClass, Grid, Kernel};

/// For kernels in which a GPU's work-item takes one column, and a CPU's all of them.
fn columns_or_rows(context: &Context, kernel: &Kernel, [columns, rows]: [usize; 2]) -> Grid {
    match context.class() {
        DeviceClass::Gpu => kernel.grid([columns, rows], [64, 4]),
        DeviceClass::Cpu => kernel.grid([1, rows], [1, 1]),
    }
}
