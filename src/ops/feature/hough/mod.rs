//! Hough transforms for lines and segments.

mod accumulator;
mod lines;

pub use lines::*;
