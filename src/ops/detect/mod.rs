//! Object detection: cascades and histograms of oriented gradients, with OpenCV's model files.

mod cascade;
mod grouping;
mod hits;
mod hog;
mod parts;
mod pyramid;
mod storage;

pub use cascade::*;
pub use grouping::{group_rectangles, group_rectangles_plain};
pub use hog::*;
