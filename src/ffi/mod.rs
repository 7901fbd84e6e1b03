//! The C ABI. `generated` holds a shim for each function marked `#[operator]`; the modules beside it hold the functions
//! that only C calls, in safe signatures where they can.

#![allow(non_camel_case_types)]

#[rustfmt::skip]
mod generated;
mod handle;
mod host_mat;
#[cfg(test)]
mod layout_probe;
mod marshal;
mod mat;
mod ocl;
mod pipeline;
/// cbindgen:ignore
#[cfg(feature = "python")]
mod python;
mod status;
mod stream;

/// Everything that a shim may name.
mod api {
    pub use super::host_mat::*;
    pub use super::mat::*;
    pub use super::ocl::*;
    pub use super::pipeline::*;
    pub use super::stream::*;
    pub use crate::ocl::*;
    pub use crate::*;
}
