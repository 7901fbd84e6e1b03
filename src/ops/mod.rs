//! The operators. Each is its checks, its coefficients and a call of an engine.

#![forbid(unsafe_code)]

pub(crate) mod check;
mod core;
mod imgproc;

pub use self::core::*;
pub use self::imgproc::*;
