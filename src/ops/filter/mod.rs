//! Linear, median and bilateral filters, and the makers of their kernels.

mod adaptive_threshold;
mod bilateral_filter;
mod box_filter;
mod filter_2d;
mod gaussian_blur;
mod kernels;
mod laplacian;
mod linear_filter;
mod median_blur;
mod sep_filter_2d;
mod sobel;
mod spatial_gradient;
pub(super) mod window_checks;

pub use adaptive_threshold::*;
pub use bilateral_filter::*;
pub use box_filter::*;
pub use filter_2d::*;
pub use gaussian_blur::*;
pub use kernels::*;
pub use laplacian::*;
pub(super) use linear_filter::{FILTER_DEPTHS, Weights};
pub use median_blur::*;
pub use sep_filter_2d::*;
pub use sobel::*;
pub use spatial_gradient::*;
