//! A device with its queue, pools and caches, and the choice of the current one.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use opencl_sys::{CL_CONTEXT_DEVICES, CL_CONTEXT_PLATFORM};
use opencl3::types::cl_context_properties;
use parking_lot::{Mutex, RwLock};

use super::api::{OwnedContext, cl, cl_create, cl_info};
use super::buffer::Memory;
use super::config::{Config, config};
use super::device::Device;
use super::discovery::{default_device, devices, is_listed, select};
use super::kernel::Kernel;
use super::lru::Lru;
use super::ordering::Uses;
use super::per_thread::per_thread;
use super::pinned::PinnedBlock;
use super::pool::Pool;
use super::process::check_not_forked;
use super::program::Program;
use super::queue::Queue;
use super::staging::Staging;
use super::stream::{self, Stream};
use crate::ErrorKind;
use crate::error::{Result, error, require};

const POOL_LIMIT_BYTES: usize = (u32::MAX as usize).saturating_add(1);
const PINNED_POOL_LIMIT_BYTES: usize = 256 << 20;
const TABLE_LIMIT_BYTES: usize = 16 << 20;

/// An OpenCL context on one device. Outside streams its work goes through one in-order queue, so its matrices can pass
/// between threads with no wait.
#[derive(Clone)]
pub struct Context(pub(super) Arc<Shared>);

pub(super) struct Shared {
    pub programs: Lru<Program>,
    pub builtins: Lru<Arc<Kernel>>,
    pub tables: Lru<Arc<Memory>>,
    pub named_tables: Lru<Arc<Memory>>,
    pub pool: Pool<Memory>,
    pub pinned_pool: Pool<PinnedBlock>,
    pub staging: Staging,
    /// The bytes given back to the driver since the last `finish`, which queued work may still hold.
    pub released_bytes: Arc<AtomicUsize>,
    pub streams: Mutex<Vec<Weak<stream::Shared>>>,
    /// Whether there has ever been one.
    pub has_streams: AtomicBool,
    /// Of all the memory that may have a second name: images, and buffers that an application knows.
    pub shared_uses: Uses,
    queue: Queue,
    device: Device,
    config: &'static Config,
    raw: OwnedContext,
}

static DEFAULT: RwLock<Option<Context>> = RwLock::new(None);

per_thread! {
    static BOUND: Option<Context> = None;
}

impl Context {
    /// The context that new matrices belong to: that of the thread's stream, or the one bound to it, or the default.
    pub fn current() -> Result<Self> {
        check_not_forked()?;
        if let Some(of_stream) = Stream::innermost_context() {
            return Ok(of_stream);
        }
        if let Some(bound) = BOUND.read(Clone::clone) {
            return Ok(bound);
        }
        if let Some(default) = &*DEFAULT.read() {
            return Ok(default.clone());
        }
        let context = Self::for_device(&default_device()?)?;
        Ok(DEFAULT.write().get_or_insert(context).clone())
    }

    /// The process's one context for `device`, made on first use and kept until exit.
    pub fn for_device(device: &Device) -> Result<Self> {
        static CONTEXTS: OnceLock<Mutex<Vec<Context>>> = OnceLock::new();
        check_not_forked()?;
        let mut contexts = CONTEXTS.get_or_init(Mutex::default).lock();
        if let Some(known) = contexts.iter().find(|context| context.device() == device) {
            return Ok(known.clone());
        }
        let properties = [CL_CONTEXT_PLATFORM, device.platform() as cl_context_properties, 0];
        // The ocl-icd loader refuses a platform that it does not list, but finds the driver by the device alone.
        let properties = if is_listed(device.platform()) { properties.as_ptr() } else { null() };
        let raw = cl_create!(clCreateContext(properties, 1, &device.id(), None, null_mut()))
            .map_err(|error| error.noting(format_args!("on {device:?}")))?;
        let raw = OwnedContext(raw);
        let context =
            Self::assemble(Queue::create(raw.0, device, config()?.profile, Default::default())?, raw, device.clone())?;
        contexts.push(context.clone());
        Ok(context)
    }

    /// The context for the device that `selector` names, in the syntax of `OPENCV_OPENCL_DEVICE`.
    pub fn select(selector: &str) -> Result<Self> {
        Self::for_device(&select("configuration", selector, devices()?)?)
    }

    /// Retains an application's `cl_context`, and its in-order `cl_command_queue` unless that is null.
    ///
    /// # Safety
    /// Each pointer is null or a live OpenCL object of its type.
    pub unsafe fn adopt(context: *mut c_void, device: *mut c_void, queue: *mut c_void) -> Result<Self> {
        require!(!context.is_null(), "context is NULL; it must be a cl_context");
        let members: Vec<usize> = cl_info!(clGetContextInfo(context, CL_CONTEXT_DEVICES))?;
        require!(members.contains(&(device as usize)), "device is {device:?}; it must be one of the context's devices");
        let device = Device::from_id(device)?;
        cl!(clRetainContext(context))?;
        let raw = OwnedContext(context);
        let queue = match queue.is_null() {
            true => Queue::create(context, &device, config()?.profile, Default::default()),
            false => Queue::adopt(queue, context, &device),
        };
        Self::assemble(queue?, raw, device)
    }

    fn assemble(queue: Queue, raw: OwnedContext, device: Device) -> Result<Self> {
        let config = config()?;
        let pool_limit =
            config.pool_limit_bytes.unwrap_or(POOL_LIMIT_BYTES.min(device.facts().global_memory_bytes / 4));
        Ok(Self(Arc::new(Shared {
            programs: Lru::new(config.programs_in_memory),
            builtins: Lru::new(config.programs_in_memory),
            tables: Lru::new(TABLE_LIMIT_BYTES),
            named_tables: Lru::new(TABLE_LIMIT_BYTES),
            pool: Pool::new(pool_limit),
            pinned_pool: Pool::new(config.pinned_pool_limit_bytes.unwrap_or(PINNED_POOL_LIMIT_BYTES)),
            staging: Staging::default(),
            released_bytes: Arc::default(),
            streams: Mutex::default(),
            has_streams: false.into(),
            shared_uses: Uses::default(),
            queue,
            device,
            config,
            raw,
        })))
    }

    /// Makes this the context of every thread that has not bound another.
    pub fn make_default(&self) {
        let previous = DEFAULT.write().replace(self.clone());
        drop(previous);
    }

    /// Makes `context` the current one of the calling thread; `None` returns it to the default.
    pub fn bind(context: Option<&Self>) {
        BOUND.replace(context.cloned());
    }

    pub fn device(&self) -> &Device {
        &self.0.device
    }

    pub(super) fn own_queue(&self) -> &Queue {
        &self.0.queue
    }

    /// Another queue on this context's device, for users' kernels.
    pub fn new_queue(&self) -> Result<Queue> {
        self.create_queue(self.config().profile)
    }

    pub(super) fn create_queue(&self, is_profiled: bool) -> Result<Queue> {
        self.attempt(|| Queue::create(self.raw(), self.device(), is_profiled, self.own_queue().fault()))
    }

    /// The `cl_context`, which stays this context's own.
    pub fn raw(&self) -> *mut c_void {
        self.0.raw.0
    }

    /// Waits for all the work that calls have queued, in any stream.
    pub fn finish(&self) -> Result<()> {
        self.0.released_bytes.store(0, Ordering::Relaxed);
        self.finish_queues().map_err(|error| error.noting(format_args!("on {:?}", self.device())))
    }

    /// Gives the pools' idle memory, the staging and the cached tables back to the driver.
    pub fn trim(&self) -> Result<()> {
        self.0.pool.purge();
        self.0.pinned_pool.purge();
        self.0.staging.purge();
        self.0.tables.clear();
        self.0.named_tables.clear();
        // The driver frees a buffer only when the commands that use it are done.
        self.finish()
    }

    /// Forgets the compiled programs. One that a kernel object or a pipeline holds lives on there.
    pub fn trim_programs(&self) {
        self.0.builtins.clear();
        self.0.programs.clear();
    }

    /// The bytes that the buffer pool holds for reuse.
    pub fn idle_bytes(&self) -> usize {
        self.0.pool.idle_bytes()
    }

    pub(super) fn config(&self) -> &'static Config {
        self.0.config
    }

    /// Runs a driver call, and once more with the pools emptied if memory ran out. Drivers allocate lazily, so an
    /// enqueue can run out as well as a creation.
    pub(super) fn attempt<T>(&self, mut call: impl FnMut() -> Result<T>) -> Result<T> {
        let outcome = match call() {
            Err(error) if error.kind() == ErrorKind::OutOfMemory && self.trim().is_ok() => call(),
            outcome => outcome,
        };
        outcome.map_err(|error| error.noting(format_args!("on {:?}", self.device())))
    }

    /// Refuses an argument whose context is another.
    #[inline]
    pub(crate) fn check_owns(&self, owner: &Self) -> Result<()> {
        require!(
            owner == self,
            "the arguments belong to different contexts, on {:?} and {:?}; they must share one",
            owner.device(),
            self.device()
        );
        Ok(())
    }

    pub(crate) fn require_doubles(&self) -> Result<()> {
        if self.device().facts().has_doubles {
            return Ok(());
        }
        Err(error!(Unsupported, "CV_64F needs a device with cl_khr_fp64, which {:?} lacks", self.device()))
    }
}

impl Drop for Shared {
    // The wait at exit no longer covers the queue.
    fn drop(&mut self) {
        self.queue.finish_quietly();
    }
}

impl PartialEq for Context {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::Buffer;

    #[test]
    fn running_out_of_memory_empties_the_pool_and_tries_once_more() {
        let shared = Context::current().unwrap();
        // SAFETY: both objects are alive.
        let context = unsafe { Context::adopt(shared.raw(), shared.device().id(), null_mut()) }.unwrap();
        drop(Buffer::allocate(&context, 4096).unwrap());
        let mut idle_at_each_try = Vec::new();
        let outcome: Result<()> = context.attempt(|| {
            idle_at_each_try.push(context.idle_bytes());
            Err(error!(OutOfMemory, "clCreateBuffer failed"))
        });
        assert_eq!(idle_at_each_try, [4096, 0]);
        assert!(outcome.unwrap_err().to_string().contains(&context.device().facts().name));
    }
}
