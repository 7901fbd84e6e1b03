//! Arithmetic on each element.

mod add;
mod convert_to;
mod operands;

pub use add::*;
pub use convert_to::*;
