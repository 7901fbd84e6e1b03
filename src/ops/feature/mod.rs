//! Edges, corners, lines, keypoints and connected components.

mod canny;
mod connected_components;

pub use canny::*;
pub use connected_components::*;
