mod canny;
mod cvt_color;
mod gaussian_blur;
mod linear_filter;
mod sobel;
mod threshold;

pub use canny::*;
pub use cvt_color::*;
pub use gaussian_blur::*;
pub use sobel::*;
pub use threshold::*;
