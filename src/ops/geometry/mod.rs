//! Resizing, warping and the transforms that drive them.

mod interpolation;
mod large_area;
mod maps;
mod matrix3;
mod remap;
mod resize;
mod resize_tables;
mod transforms;
mod undistort;
mod warp;
mod warp_polar;

pub use interpolation::{Interpolation, WarpFlags};
pub use maps::convert_maps;
pub use remap::remap;
pub use resize::resize;
pub(crate) use resize_tables::exact_linear_taps;
pub use transforms::*;
pub use undistort::*;
pub use warp::{warp_affine, warp_perspective};
pub use warp_polar::*;
