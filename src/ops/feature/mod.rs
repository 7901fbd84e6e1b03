//! Edges, corners, lines, keypoints and connected components.

mod akaze;
mod canny;
mod connected_components;
mod corner_sub_pix;
mod corners;
mod draws;
mod fast;
mod gftt_detector;
mod good_features_to_track;
mod hough;
mod keypoints;
mod orb;
mod pre_corner_detect;

pub use akaze::*;
pub use canny::*;
pub use connected_components::*;
pub use corner_sub_pix::*;
pub use corners::*;
pub use fast::*;
pub use gftt_detector::*;
pub use good_features_to_track::*;
pub use hough::*;
pub use orb::*;
pub use pre_corner_detect::*;
