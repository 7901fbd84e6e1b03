//! Hough transforms for lines and segments.

mod accumulator;
mod lines;
mod segments;

pub use lines::*;
pub use segments::*;
