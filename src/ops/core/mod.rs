mod add;
mod arithmetic;
mod convert_to;
mod copy_to;
mod set_to;

pub use add::*;
pub use convert_to::*;
pub use copy_to::*;
pub use set_to::*;
