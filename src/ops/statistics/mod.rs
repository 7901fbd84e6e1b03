//! Sums, extremes, norms and moments. An operator that returns numbers waits for the device; its twin whose name ends
//! in `OnDevice` leaves them in a matrix and does not.

mod find_non_zero;
mod min_max;
mod moments;
mod norm;
mod normalize;
mod reduce;
mod sum;

pub use find_non_zero::*;
pub use min_max::*;
pub use moments::*;
pub use norm::*;
pub use normalize::*;
pub use reduce::*;
pub use sum::*;
