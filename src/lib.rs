//! OpenCV's operators on any OpenCL device, with the answers of OpenCV's CPU path.
//!
//! ```
//! use clvision::{Depth, Mat, Type, add};
//!
//! let image = Mat::from_slice(1, 3, Type::of(Depth::U8, 1)?, &[1u8, 100, 200])?;
//! let mut doubled = Mat::default();
//! add((&image).into(), (&image).into(), &mut doubled, None, None)?;
//! assert_eq!(doubled.to_vec::<u8>()?, [2, 200, 255]);
//! # Ok::<(), clvision::Error>(())
//! ```

mod code;
mod engine;
mod error;
mod ffi;
mod mat;
pub mod ocl;
mod ops;
mod pipeline;
mod runtime;
mod values;

pub use code::{AlgorithmHint, Code, Constants};
pub use engine::border::{Border, BorderMode, WarpBorder};
pub use engine::pointwise::Operand;
pub use error::{Error, ErrorKind, Result};
pub use mat::{Depth, Mapping, Mat, Matrix, Type};
pub use ops::*;
pub use pipeline::Pipeline;
pub use runtime::{Access, PinnedMemory, Plain};
pub use values::*;
