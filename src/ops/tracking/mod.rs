//! Following an object through a probability image, such as `calcBackProject` gives.

mod cam_shift;
mod mean_shift;

pub use cam_shift::*;
pub use mean_shift::*;
