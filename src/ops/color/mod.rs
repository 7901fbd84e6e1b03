//! Colour conversions.

mod bayer;
mod cie_tables;
mod codes;
mod cvt_color;
mod formulas;
mod recipes;
mod subsampled;

pub use codes::ColorConversion;
pub use cvt_color::*;
