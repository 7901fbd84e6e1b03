//! Moves rows of bytes between the host and a buffer, and maps buffers.

use std::ops::Range;
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use opencl3::memory::{CL_MAP_READ, CL_MAP_WRITE};
use opencl3::types::{CL_BLOCKING, CL_NON_BLOCKING, cl_bool, cl_event};

use super::api::{OwnedEvent, cl, cl_create};
use super::buffer::{Access, Buffer};
use super::pinned::uses_of_pinned;
use super::process::check_not_forked;
use super::tuning::{DeviceClass, Tunable};
use super::{recording, staging, timer};
use crate::Result;

/// Below this size, the driver's own handling of pageable memory is as fast as staging.
static STAGING_THRESHOLD_BYTES: Tunable = Tunable::new("staging.threshold", 512 << 10);

const NEEDS_HOST: &str = "the call needs a result of the device on the host";

/// A rectangle of bytes in a buffer and its twin on the host.
#[derive(Clone, Copy)]
pub(crate) struct Rows {
    pub count: usize,
    pub row_bytes: usize,
    pub device_offset: usize,
    pub device_step: usize,
    pub host_step: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Upload,
    Download,
}

/// Whether a transfer of pinned memory ends before its call returns. One of pageable memory always does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wait {
    Yes,
    No,
}

impl Rows {
    fn host_span(&self) -> usize {
        (self.count - 1) * self.host_step + self.row_bytes
    }

    fn is_dense(&self) -> bool {
        self.count == 1 || (self.device_step == self.row_bytes && self.host_step == self.row_bytes)
    }
}

impl Buffer {
    /// Copies from the host.
    ///
    /// # Safety
    /// `host` is readable for the rectangle until the transfer ends.
    pub unsafe fn write(&self, rows: Rows, host: *const u8, wait: Wait) -> Result<()> {
        self.check_usable(Access::Write)?;
        self.materialise()?;
        let wait = if recording::is_active() { Wait::Yes } else { wait };
        // SAFETY: the caller's promise; an upload never writes through the pointer.
        unsafe { self.transfer(Direction::Upload, rows, host.cast_mut(), wait) }
    }

    /// Copies to the host, after the work queued so far.
    ///
    /// # Safety
    /// `host` is writable for the rectangle until the transfer ends.
    pub unsafe fn read(&self, rows: Rows, host: *mut u8, wait: Wait) -> Result<()> {
        recording::forbid(NEEDS_HOST)?;
        self.check_usable(Access::Read)?;
        // SAFETY: the caller's promise.
        unsafe { self.transfer(Direction::Download, rows, host, wait) }
    }

    unsafe fn transfer(&self, direction: Direction, rows: Rows, host: *mut u8, wait: Wait) -> Result<()> {
        let (context, queue) = (self.context(), self.context().queue());
        let pinned = uses_of_pinned(context, host, rows.host_span());
        let is_discrete = !context.device().facts().host_unified_memory;
        let is_worth_staging = (is_discrete || context.config().schedule == Some(DeviceClass::Gpu))
            && rows.count * rows.row_bytes >= STAGING_THRESHOLD_BYTES.get()
            && staging::can_carry(&rows)
            && pinned.is_none();
        let blocking = if wait == Wait::No && pinned.is_some() { CL_NON_BLOCKING } else { CL_BLOCKING };
        let (access, host_access) =
            if direction == Direction::Upload { (Access::Write, Access::Read) } else { (Access::Read, Access::Write) };
        let uses = || self.uses(access).chain(pinned.as_deref().map(|uses| (uses, host_access)));
        // SAFETY: the caller's promise.
        context.submit(&queue, uses, || unsafe {
            let enqueue = |blocking, event| self.enqueue_transfer(direction, rows, host, blocking, event);
            match (is_worth_staging.then(|| context.0.staging.free_lane(&queue)).flatten(), queue.is_profiled()) {
                (Some(mut lane), _) => lane.transfer(self, direction, rows, host),
                (_, true) => timer::note(Arc::new(OwnedEvent::of(|event| enqueue(blocking, event))?)),
                _ if blocking == CL_BLOCKING && context.device().facts().is_cpu && queue.poller().is_worth_trying() => {
                    queue.poller().wait(&queue, &OwnedEvent::of(|event| enqueue(CL_NON_BLOCKING, event))?)
                }
                _ => enqueue(blocking, null_mut()),
            }
        })?;
        if direction == Direction::Download && blocking == CL_BLOCKING { queue.report_fault() } else { Ok(()) }
    }

    /// # Safety
    /// `host` is valid for the rectangle until the transfer ends.
    pub(super) unsafe fn enqueue_transfer(
        &self,
        direction: Direction,
        rows: Rows,
        host: *mut u8,
        blocking: cl_bool,
        event: *mut cl_event,
    ) -> Result<()> {
        let (queue, memory, host) = (self.context().queue().raw(), self.raw(), host.cast());
        let Rows { count, row_bytes, device_offset: offset, device_step, host_step } = rows;
        let (bytes, zero, region) = (count * row_bytes, [0; 3], [row_bytes, count, 1]);
        let origin = [offset % device_step, offset / device_step, 0];
        let (origin, zero, region) = (origin.as_ptr(), zero.as_ptr(), region.as_ptr());
        self.context().attempt(|| match (direction, rows.is_dense()) {
            (Direction::Upload, true) => {
                cl!(clEnqueueWriteBuffer(queue, memory, blocking, offset, bytes, host, 0, null(), event))
            }
            (Direction::Download, true) => {
                cl!(clEnqueueReadBuffer(queue, memory, blocking, offset, bytes, host, 0, null(), event))
            }
            (Direction::Upload, false) => cl!(clEnqueueWriteBufferRect(
                queue,
                memory,
                blocking,
                origin,
                zero,
                region,
                device_step,
                0,
                host_step,
                0,
                host,
                0,
                null(),
                event
            )),
            (Direction::Download, false) => cl!(clEnqueueReadBufferRect(
                queue,
                memory,
                blocking,
                origin,
                zero,
                region,
                device_step,
                0,
                host_step,
                0,
                host,
                0,
                null(),
                event
            )),
        })
    }

    fn mappings(&self, access: Access) -> &AtomicUsize {
        if access == Access::Read { &self.read_mappings } else { &self.write_mappings }
    }
}

/// Part of a buffer in the host's address space. It keeps the buffer alive, and unmaps when dropped.
pub(crate) struct MappedBytes {
    buffer: Arc<Buffer>,
    address: usize,
    access: Access,
}

impl MappedBytes {
    pub fn new(buffer: &Arc<Buffer>, bytes: Range<usize>, access: Access) -> Result<Self> {
        recording::forbid(NEEDS_HOST)?;
        let alone = buffer.mapping_lock.lock();
        buffer.check_usable(access)?;
        // Never the invalidating kind of write: a view's span includes its neighbours' pixels.
        let flags = if access == Access::Read { CL_MAP_READ } else { CL_MAP_READ | CL_MAP_WRITE };
        let (context, memory, start, length) = (buffer.context(), buffer.raw(), bytes.start, bytes.len());
        let queue = context.queue();
        let map = || {
            cl_create!(clEnqueueMapBuffer(
                queue.raw(),
                memory,
                CL_BLOCKING,
                flags,
                start,
                length,
                0,
                null(),
                null_mut()
            ))
        };
        let address = context.submit(&queue, || buffer.uses(access), || context.attempt(map))? as usize;
        buffer.mappings(access).fetch_add(1, Ordering::AcqRel);
        drop(alone);
        let mapped = Self { buffer: buffer.clone(), address, access };
        queue.report_fault().map(|()| mapped)
    }

    pub fn start(&self) -> *mut u8 {
        self.address as *mut u8
    }
}

impl Drop for MappedBytes {
    fn drop(&mut self) {
        if check_not_forked().is_err() {
            return;
        }
        let (buffer, queue) = (&self.buffer, self.buffer.context().queue());
        let _alone = buffer.mapping_lock.lock();
        let unmap =
            || cl!(clEnqueueUnmapMemObject(queue.raw(), buffer.raw(), self.start().cast(), 0, null(), null_mut()));
        let outcome = buffer.context().submit(&queue, || buffer.uses(self.access), unmap);
        queue.defer(outcome.inspect_err(|_| buffer.keep_out_of_pool()));
        self.buffer.mappings(self.access).fetch_sub(1, Ordering::AcqRel);
    }
}
