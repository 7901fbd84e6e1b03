//! Arithmetic on each element.

mod accumulate;
mod add;
mod add_weighted;
mod bitwise;
mod blend_linear;
mod compare;
mod convert_to;
mod lut;
mod min_max;
mod multiply;
mod operands;
mod patch_nans;
mod polar;
mod pow;
mod transform;

pub use accumulate::*;
pub use add::*;
pub use add_weighted::*;
pub use bitwise::*;
pub use blend_linear::*;
pub use compare::*;
pub use convert_to::*;
pub use lut::*;
pub use min_max::*;
pub use multiply::*;
pub use patch_nans::*;
pub use polar::*;
pub use pow::*;
pub use transform::*;
