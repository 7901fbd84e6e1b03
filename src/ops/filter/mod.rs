//! Filters, morphology and pyramids.

mod gaussian_blur;
mod linear_filter;
mod sobel;

pub use gaussian_blur::*;
pub use sobel::*;
