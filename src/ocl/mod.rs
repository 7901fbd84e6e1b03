//! Devices, contexts and users' own kernels, after `cv::ocl`.

mod image;
mod kernel;
mod options;

pub use image::Image2D;
pub use kernel::{Kernel, Program};
pub use options::*;

pub use crate::mat::{ArgFlag, KernelArg};
pub use crate::runtime::{Context, Device, DeviceType, Event, Queue, Stream, TimedCall, Timer, devices};

use clvision_macros::operator;

use crate::Result;

/// Waits for all the work queued in the current context. A fault of an earlier call shows here at the latest.
#[operator(module = ocl)]
pub fn finish() -> Result<()> {
    Context::current()?.finish()
}

/// Whether there is an OpenCL runtime with at least one device.
#[operator(name = "haveOpenCL", module = ocl)]
pub fn have_opencl() -> Result<bool> {
    Ok(devices().is_ok_and(|devices| !devices.is_empty()))
}

/// Whether calls have a device to run on.
#[operator(name = "useOpenCL", module = ocl)]
pub fn use_opencl() -> Result<bool> {
    Ok(Context::current().is_ok())
}

/// Accepts `true`, for programs that switch OpenCL on. There is no host path to switch to, so `false` is an error.
#[operator(name = "setUseOpenCL", module = ocl)]
pub fn set_use_opencl(flag: bool) -> Result<()> {
    crate::error::require!(
        flag,
        "flag is false; it must be true, as operators always run on a device (PoCL is one for the CPU)"
    );
    Ok(())
}

/// Waits for the current context, and gives its idle buffers, pinned memory and cached tables back to the driver.
#[operator(module = ocl)]
pub fn trim_memory() -> Result<()> {
    Context::current()?.trim()
}

/// Forgets the current context's compiled programs. Later calls load them from the disk cache, or compile them again.
#[operator(module = ocl)]
pub fn trim_programs() -> Result<()> {
    Context::current().map(|context| context.trim_programs())
}

/// The bytes that the current context's buffer pool holds for reuse.
#[operator(module = ocl)]
pub fn pooled_bytes() -> Result<usize> {
    Ok(Context::current()?.idle_bytes())
}
