//! Copies and rearrangements.

mod copy_to;
mod set_to;

pub use copy_to::*;
pub use set_to::*;
