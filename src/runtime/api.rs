//! Opens the OpenCL library at run time and turns its statuses into errors.
//!
//! opencl3's wrappers are not used: they make an event for every enqueue, and panic in some destructors.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::OnceLock;

use opencl3::error_codes::{
    CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_HOST_MEMORY, CL_OUT_OF_RESOURCES, CL_SUCCESS, error_text,
};
use opencl3::event::{CL_COMPLETE, CL_EVENT_COMMAND_EXECUTION_STATUS};
use opencl3::types::{cl_command_queue, cl_context, cl_event, cl_int, cl_kernel, cl_mem, cl_program};

use super::arguments::Plain;
use super::config::config;
use super::entry_points::EntryPoints;
use super::process::{check_not_forked, stay_loaded, watch_for_fork};
use crate::error::{Result, error};
use crate::{Error, ErrorKind};

pub(super) const INSTALL_ADVICE: &str = "Install your GPU's OpenCL driver, or PoCL to run on the CPU \
     (Debian and Ubuntu: apt install ocl-icd-libopencl1 pocl-opencl-icd)";

const SYSTEM_LIBRARY: &str = if cfg!(windows) {
    "OpenCL.dll"
} else if cfg!(target_os = "macos") {
    "/System/Library/Frameworks/OpenCL.framework/OpenCL"
} else {
    "libOpenCL.so.1"
};

#[inline(always)]
pub(super) fn library() -> Result<&'static EntryPoints> {
    static LIBRARY: OnceLock<Result<EntryPoints>> = OnceLock::new();
    #[cold]
    fn first_use_or_failure() -> Result<&'static EntryPoints> {
        LIBRARY.get_or_init(load).as_ref().map_err(Error::clone)
    }
    check_not_forked()?;
    if let Some(Ok(library)) = LIBRARY.get() { Ok(library) } else { first_use_or_failure() }
}

fn load() -> Result<EntryPoints> {
    let name = config()?.runtime.as_deref().unwrap_or(SYSTEM_LIBRARY.as_ref());
    if name == "disabled" {
        return Err(error!(NoDevice, "OpenCL is switched off by OPENCV_OPENCL_RUNTIME=disabled"));
    }
    stay_loaded();
    watch_for_fork();
    EntryPoints::load(name)
        .map_err(|cause| error!(NoDevice, "cannot load the OpenCL library {name:?}: {cause}. {INSTALL_ADVICE}"))
}

#[inline]
pub(super) fn check(call: &str, status: cl_int) -> Result<()> {
    if status == CL_SUCCESS { Ok(()) } else { Err(failure(call, status)) }
}

#[cold]
fn failure(call: &str, status: cl_int) -> Error {
    let kind = match status {
        CL_MEM_OBJECT_ALLOCATION_FAILURE | CL_OUT_OF_HOST_MEMORY | CL_OUT_OF_RESOURCES => ErrorKind::OutOfMemory,
        _ => ErrorKind::Driver,
    };
    Error::new(kind, format!("{call} failed with {} ({status})", error_text(status)))
}

/// Calls an entry point and gives its raw return value. Pass only live handles, and pointers with their true lengths.
macro_rules! cl_raw {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::runtime::api::library().and_then(|library| {
            let function = library.$function.ok_or_else(|| $crate::runtime::api::missing(stringify!($function)))?;
            #[allow(unused_unsafe)]
            // SAFETY: the rule above.
            let returned = unsafe { function($($argument),*) };
            Ok(returned)
        })
    };
}

#[cold]
pub(super) fn missing(function: &str) -> Error {
    error!(NoDevice, "the OpenCL library lacks {function}; version 1.2 is needed")
}

/// Calls an entry point that returns a status.
macro_rules! cl {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::runtime::api::cl_raw!($function($($argument),*))
            .and_then(|status| $crate::runtime::api::check(stringify!($function), status))
    };
}

/// Calls an entry point that returns an object and writes its status to a last argument.
macro_rules! cl_create {
    ($function:ident($($argument:expr),* $(,)?)) => {{
        let mut status = 0;
        $crate::runtime::api::cl_raw!($function($($argument,)* &mut status))
            .and_then(|made| $crate::runtime::api::check(stringify!($function), status).map(|()| made))
    }};
}

/// Reads a `clGet...Info` answer as the type that the context asks for.
macro_rules! cl_info {
    ($function:ident($($argument:expr),*)) => {
        $crate::runtime::api::Info::read(|size, value, size_out| {
            $crate::runtime::api::cl!($function($($argument,)* size, value, size_out))
        })
    };
}

pub(super) use {cl, cl_create, cl_info, cl_raw};

pub(super) trait Info: Sized {
    fn read(query: impl Fn(usize, *mut c_void, *mut usize) -> Result<()>) -> Result<Self>;
}

impl<T: Plain + Default> Info for T {
    fn read(query: impl Fn(usize, *mut c_void, *mut usize) -> Result<()>) -> Result<Self> {
        let mut value = T::default();
        query(size_of::<T>(), (&raw mut value).cast(), null_mut())?;
        Ok(value)
    }
}

impl<T: Plain + Default> Info for Vec<T> {
    fn read(query: impl Fn(usize, *mut c_void, *mut usize) -> Result<()>) -> Result<Self> {
        let mut bytes = 0;
        query(0, null_mut(), &mut bytes)?;
        let mut values = vec![T::default(); bytes.div_ceil(size_of::<T>())];
        if bytes > 0 {
            query(bytes, values.as_mut_ptr().cast(), null_mut())?;
        }
        Ok(values)
    }
}

impl Info for String {
    fn read(query: impl Fn(usize, *mut c_void, *mut usize) -> Result<()>) -> Result<Self> {
        Ok(String::from_utf8_lossy(&Vec::<u8>::read(query)?).trim_end_matches('\0').trim().to_owned())
    }
}

/// Declares the owner of one reference to an OpenCL object.
macro_rules! owned {
    ($($name:ident($raw:ty): $release:ident;)*) => {$(
        pub(super) struct $name(pub $raw);

        // SAFETY: OpenCL objects may be used from any thread; `Kernel` locks around the one exception, its arguments.
        unsafe impl Send for $name {}
        // SAFETY: as above.
        unsafe impl Sync for $name {}

        impl Drop for $name {
            fn drop(&mut self) {
                // Nobody is left to tell of a failure, and a forked child must not enter the driver at all.
                let _ = cl!($release(self.0));
            }
        }
    )*};
}

owned! {
    OwnedContext(cl_context): clReleaseContext;
    OwnedQueue(cl_command_queue): clReleaseCommandQueue;
    OwnedMem(cl_mem): clReleaseMemObject;
    OwnedProgram(cl_program): clReleaseProgram;
    OwnedKernel(cl_kernel): clReleaseKernel;
    OwnedEvent(cl_event): clReleaseEvent;
}

impl OwnedEvent {
    /// Runs an enqueue that writes its event to the pointer it is given.
    pub fn of(enqueue: impl FnOnce(*mut cl_event) -> Result<()>) -> Result<Self> {
        let mut event = null_mut();
        let outcome = enqueue(&mut event);
        // A step after the enqueue may be what failed, and the event is then released here.
        let event = (!event.is_null()).then(|| Self(event));
        outcome?;
        event.ok_or_else(|| error!(Driver, "the driver returned no event"))
    }

    pub fn wait(&self) -> Result<()> {
        cl!(clWaitForEvents(1, &self.0))
    }

    pub fn is_done(&self) -> Result<bool> {
        let status: i32 = cl_info!(clGetEventInfo(self.0, CL_EVENT_COMMAND_EXECUTION_STATUS))?;
        check("a queued command", status.min(CL_COMPLETE)).map(|()| status == CL_COMPLETE)
    }
}
