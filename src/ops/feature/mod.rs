//! Edges, corners and lines.

mod canny;

pub use canny::*;
