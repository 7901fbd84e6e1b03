//! Models of a video's background, which tell what moves in front of it. All that changes from frame to frame stays
//! on the device.

mod knn;
mod model;
mod mog2;

pub use knn::*;
pub use mog2::*;
