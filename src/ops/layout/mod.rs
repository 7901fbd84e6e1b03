//! Copies and rearrangements.

mod channels;
mod concat;
mod copy_make_border;
mod copy_to;
mod flip;
mod set_identity;
mod set_to;

pub use channels::*;
pub use concat::*;
pub use copy_make_border::*;
pub use copy_to::*;
pub use flip::*;
pub use set_identity::*;
pub use set_to::*;
