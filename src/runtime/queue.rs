//! A command queue, with a bound on the work waiting in it.

use std::ffi::c_void;
use std::ptr::null;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use opencl3::command_queue::{
    CL_QUEUE_CONTEXT, CL_QUEUE_DEVICE, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, CL_QUEUE_PROFILING_ENABLE,
    CL_QUEUE_PROPERTIES,
};
use opencl3::types::{cl_command_queue, cl_context};
use parking_lot::Mutex;

use super::api::{OwnedEvent, OwnedQueue, cl, cl_create, cl_info};
use super::config::config;
use super::device::Device;
use super::process::finish_at_exit;
use crate::error::{Result, require};

/// A caller may run between one and two times this many commands ahead of the device.
const COMMANDS_PER_CHECKPOINT: usize = 512;

/// An in-order command queue.
#[derive(Clone)]
pub struct Queue(Arc<Shared>);

struct Shared {
    raw: Arc<OwnedQueue>,
    context: usize,
    is_profiled: bool,
    commands: AtomicUsize,
    checkpoint: Mutex<Option<OwnedEvent>>,
}

impl Queue {
    pub(super) fn create(context: cl_context, device: &Device) -> Result<Self> {
        let is_profiled = config()?.profile;
        let properties = if is_profiled { CL_QUEUE_PROFILING_ENABLE } else { 0 };
        let raw = cl_create!(clCreateCommandQueue(context, device.id(), properties))?;
        Ok(Self::own(OwnedQueue(raw), context, is_profiled))
    }

    /// Retains an application's queue.
    pub(super) fn adopt(raw: cl_command_queue, context: cl_context, device: &Device) -> Result<Self> {
        let owner = |name| -> Result<usize> { cl_info!(clGetCommandQueueInfo(raw, name)) };
        require!(
            owner(CL_QUEUE_CONTEXT)? == context as usize && owner(CL_QUEUE_DEVICE)? == device.id() as usize,
            "queue belongs to another context or device; it must belong to the ones given with it"
        );
        let properties: u64 = cl_info!(clGetCommandQueueInfo(raw, CL_QUEUE_PROPERTIES))?;
        require!(
            properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE == 0,
            "queue is out of order; it must be in order"
        );
        cl!(clRetainCommandQueue(raw))?;
        Ok(Self::own(OwnedQueue(raw), context, false))
    }

    fn own(raw: OwnedQueue, context: cl_context, is_profiled: bool) -> Self {
        let raw = Arc::new(raw);
        finish_at_exit(&raw);
        let (commands, checkpoint) = Default::default();
        Self(Arc::new(Shared { raw, context: context as usize, is_profiled, commands, checkpoint }))
    }

    /// The `cl_command_queue`, which stays this queue's own.
    pub fn raw(&self) -> *mut c_void {
        self.0.raw.0
    }

    /// Waits for all the work in the queue.
    pub fn finish(&self) -> Result<()> {
        cl!(clFinish(self.raw()))
    }

    pub(super) fn belongs_to(&self, context: cl_context) -> bool {
        self.0.context == context as usize
    }

    pub(super) fn is_profiled(&self) -> bool {
        self.0.is_profiled
    }

    pub(super) fn flush(&self) -> Result<()> {
        cl!(clFlush(self.raw()))
    }

    /// An event that fires when all the work queued so far is done.
    pub(super) fn mark(&self) -> Result<OwnedEvent> {
        let marker = OwnedEvent::of(|event| cl!(clEnqueueMarkerWithWaitList(self.raw(), 0, null(), event)))?;
        self.flush()?;
        Ok(marker)
    }

    /// Holds back this queue's later work until `earlier` has done what it holds now.
    pub(super) fn follow(&self, earlier: &Queue) -> Result<()> {
        let marker = earlier.mark()?;
        cl!(clEnqueueBarrierWithWaitList(self.raw(), 1, &marker.0, std::ptr::null_mut()))
    }

    /// Counts an asynchronous command, and waits if the caller is far ahead of the device.
    pub(super) fn throttle(&self) -> Result<()> {
        if self.0.commands.fetch_add(1, Ordering::Relaxed) % COMMANDS_PER_CHECKPOINT != COMMANDS_PER_CHECKPOINT - 1 {
            return Ok(());
        }
        let marker = self.mark()?;
        let previous = self.0.checkpoint.lock().replace(marker);
        previous.map_or(Ok(()), |checkpoint| checkpoint.wait())
    }
}
