//! Copies and rearrangements.

mod channels;
mod copy_to;
mod set_identity;
mod set_to;

pub use channels::*;
pub use copy_to::*;
pub use set_identity::*;
pub use set_to::*;
