//! A command queue, with a bound on the work waiting in it, and places in it that others can wait for.

use std::collections::VecDeque;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use opencl3::command_queue::{
    CL_QUEUE_CONTEXT, CL_QUEUE_DEVICE, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, CL_QUEUE_PROFILING_ENABLE,
    CL_QUEUE_PROPERTIES,
};
use opencl3::memory::{CL_MEM_COPY_HOST_PTR, CL_MEM_READ_WRITE};
use opencl3::types::{cl_command_queue, cl_context};
use parking_lot::Mutex;

use super::api::{OwnedEvent, OwnedMem, OwnedQueue, cl, cl_create, cl_info};
use super::device::Device;
use super::poller::Poller;
use super::process::{check_not_forked, finish_at_exit, is_exiting};
use crate::Error;
use crate::error::{Result, require};

/// A caller may run between one and two times this many commands ahead of the device.
const COMMANDS_PER_CHECKPOINT: u64 = 512;
pub(crate) const MAILBOX_BYTES: usize = 128 << 10;
const MARKERS_KEPT: usize = 16;

/// An in-order command queue.
#[derive(Clone)]
pub struct Queue(Arc<Shared>);

struct Shared {
    raw: Arc<OwnedQueue>,
    context: usize,
    is_profiled: bool,
    /// How many commands have been queued, and how many of them are known to be done.
    commands: AtomicU64,
    done: AtomicU64,
    checkpoint: Mutex<Option<Marker>>,
    /// The newest last.
    markers: Mutex<VecDeque<Marker>>,
    /// The places in other queues that this one waits for already.
    followed: Mutex<Vec<Place>>,
    mailbox: OnceLock<OwnedMem>,
    poller: Poller,
    fault: Fault,
}

/// A failure that had no caller to go to, as in a release. The next wait for any queue of the context reports it.
#[derive(Clone, Default)]
pub(super) struct Fault(Arc<Mutex<Option<Error>>>);

/// An event that fires when a queue's first `commands` are done.
#[derive(Clone)]
pub(super) struct Marker {
    commands: u64,
    pub event: Arc<OwnedEvent>,
}

/// The end of a queue's first `commands`. A stream finishes its queue before it lets go of it.
#[derive(Clone)]
pub(super) struct Place {
    queue: Weak<Shared>,
    commands: u64,
}

impl Place {
    fn unfinished_queue(&self) -> Option<Queue> {
        self.queue.upgrade().filter(|queue| queue.done.load(Ordering::Acquire) < self.commands).map(Queue)
    }

    /// Whether it lies in another queue than this, which may not have reached it.
    pub fn holds_back(&self, queue: &Queue) -> bool {
        self.queue.as_ptr() != Arc::as_ptr(&queue.0) && self.unfinished_queue().is_some()
    }

    pub fn wait(&self) -> Result<()> {
        self.unfinished_queue().map_or(Ok(()), |queue| queue.wait_for(&queue.marker_after(self.commands)?))
    }
}

impl Queue {
    pub(super) fn create(context: cl_context, device: &Device, is_profiled: bool, fault: Fault) -> Result<Self> {
        let properties = if is_profiled { CL_QUEUE_PROFILING_ENABLE } else { 0 };
        let raw = cl_create!(clCreateCommandQueue(context, device.id(), properties))?;
        Ok(Self::own(OwnedQueue(raw), context, is_profiled, fault))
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
        Ok(Self::own(OwnedQueue(raw), context, false, Fault::default()))
    }

    fn own(raw: OwnedQueue, context: cl_context, is_profiled: bool, fault: Fault) -> Self {
        let (raw, context) = (Arc::new(raw), context as usize);
        finish_at_exit(&raw);
        let (commands, done, checkpoint, markers, followed, mailbox, poller) = Default::default();
        Self(Arc::new(Shared {
            raw,
            context,
            is_profiled,
            commands,
            done,
            checkpoint,
            markers,
            followed,
            mailbox,
            poller,
            fault,
        }))
    }

    /// The `cl_command_queue`, which stays this queue's own.
    pub fn raw(&self) -> *mut c_void {
        self.0.raw.0
    }

    /// Waits for all the work in the queue.
    pub fn finish(&self) -> Result<()> {
        let commands = self.commands();
        cl!(clFinish(self.raw()))?;
        self.0.done.fetch_max(commands, Ordering::AcqRel);
        self.report_fault()
    }

    /// The same for a wait that the user did not ask for.
    pub(super) fn finish_quietly(&self) {
        self.defer(self.finish());
    }

    /// Keeps a failure for the next wait.
    pub(super) fn defer(&self, outcome: Result<()>) {
        // In a forked child, the lock may have been left held.
        if let Some(error) = outcome.err().filter(|_| check_not_forked().is_ok()) {
            self.0.fault.0.lock().get_or_insert(error);
        }
    }

    pub(super) fn report_fault(&self) -> Result<()> {
        self.0.fault.0.lock().take().map_or(Ok(()), Err)
    }

    pub(super) fn fault(&self) -> Fault {
        self.0.fault.clone()
    }

    pub(super) fn belongs_to(&self, context: cl_context) -> bool {
        self.0.context == context as usize
    }

    pub(super) fn is_profiled(&self) -> bool {
        self.0.is_profiled
    }

    pub(super) fn poller(&self) -> &Poller {
        &self.0.poller
    }

    pub(super) fn flush(&self) -> Result<()> {
        cl!(clFlush(self.raw()))
    }

    /// The memory behind `Arguments::mailbox`.
    pub(super) fn mailbox(&self) -> Result<*mut c_void> {
        if let Some(known) = self.0.mailbox.get() {
            return Ok(known.0);
        }
        let (context, flags) = (self.0.context as cl_context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR);
        let mut zeros = vec![0u8; MAILBOX_BYTES];
        let made = OwnedMem(cl_create!(clCreateBuffer(context, flags, MAILBOX_BYTES, zeros.as_mut_ptr().cast()))?);
        Ok(self.0.mailbox.get_or_init(|| made).0)
    }

    fn commands(&self) -> u64 {
        self.0.commands.load(Ordering::Acquire)
    }

    /// The end of the work queued so far.
    pub(super) fn place(&self) -> Place {
        Place { queue: Arc::downgrade(&self.0), commands: self.commands() }
    }

    /// A new marker after all the work queued so far, an application's own included.
    pub(super) fn mark(&self) -> Result<Marker> {
        let commands = self.commands();
        let event = OwnedEvent::of(|event| cl!(clEnqueueMarkerWithWaitList(self.raw(), 0, null(), event)))?;
        self.flush()?;
        let (marker, mut markers) = (Marker { commands, event: Arc::new(event) }, self.0.markers.lock());
        if markers.len() == MARKERS_KEPT {
            markers.pop_front();
        }
        markers.push_back(marker.clone());
        Ok(marker)
    }

    /// Makes sure of a marker here, so that whoever waits for the work so far need not wait for what comes after it.
    pub(super) fn mark_new_work(&self) -> Result<()> {
        self.place().unfinished_queue().map_or(Ok(()), |_| self.marker_after(self.commands()).map(drop))
    }

    fn marker_after(&self, commands: u64) -> Result<Marker> {
        let known = self.0.markers.lock().iter().find(|marker| marker.commands >= commands).cloned();
        known.map_or_else(|| self.mark(), Ok)
    }

    pub(super) fn wait_for(&self, own: &Marker) -> Result<()> {
        own.event.wait()?;
        self.0.done.fetch_max(own.commands, Ordering::AcqRel);
        self.report_fault()
    }

    /// Holds back this queue's later work until a marker of another queue fires.
    pub(super) fn follow(&self, marker: &Marker) -> Result<()> {
        cl!(clEnqueueBarrierWithWaitList(self.raw(), 1, &marker.event.0, null_mut()))
    }

    pub(super) fn follow_place(&self, place: &Place) -> Result<()> {
        let Some(other) = place.unfinished_queue().filter(|other| !Arc::ptr_eq(&other.0, &self.0)) else {
            return Ok(());
        };
        let mut followed = self.0.followed.lock();
        if !followed.iter().any(|known| known.queue.ptr_eq(&place.queue) && known.commands >= place.commands) {
            let marker = other.marker_after(place.commands)?;
            self.follow(&marker)?;
            followed.retain(|known| !known.queue.ptr_eq(&place.queue) && known.holds_back(self));
            followed.push(Place { commands: marker.commands, ..place.clone() });
        }
        Ok(())
    }

    /// Counts a command that has been queued, and returns how many came before it.
    #[inline]
    pub(super) fn count(&self) -> u64 {
        self.0.commands.fetch_add(1, Ordering::AcqRel)
    }

    /// Waits if the caller, who has queued the command of this number, is far ahead of the device.
    #[inline]
    pub(super) fn throttle(&self, number: u64) {
        if is_exiting() {
            self.finish_quietly();
        } else if number % COMMANDS_PER_CHECKPOINT == COMMANDS_PER_CHECKPOINT - 1 {
            self.pass_checkpoint();
        }
    }

    #[cold]
    fn pass_checkpoint(&self) {
        let Ok(marker) = self.mark() else { return self.finish_quietly() };
        let previous = self.0.checkpoint.lock().replace(marker);
        self.defer(previous.map_or(Ok(()), |checkpoint| self.wait_for(&checkpoint)));
    }
}
