//! Batches of images as the input of a neural network.

mod batch;
mod blob;
mod fit;

pub use blob::*;
pub use fit::{PaddingMode, blob_rects_to_image_rects};
