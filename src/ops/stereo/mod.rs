//! Depth from a rectified pair of images.

mod block_matching;
mod filter_speckles;
mod prefilter;
mod range;
mod stereo_bm;
mod validate_disparity;

pub use filter_speckles::*;
pub use prefilter::PreFilter;
pub use range::*;
pub use stereo_bm::*;
pub use validate_disparity::*;
