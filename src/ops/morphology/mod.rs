//! Erosion, dilation and what is made of them.

mod erode_dilate;
mod morphology_ex;
mod structuring_element;

pub use erode_dilate::*;
pub use morphology_ex::*;
pub use structuring_element::*;
