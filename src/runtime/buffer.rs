//! Device memory.

use std::ffi::c_void;
use std::hash::Hash;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use clvision_macros::Constants;
use opencl3::memory::*;
use opencl3::types::CL_BLOCKING;
use parking_lot::Mutex;

use super::api::{OwnedMem, cl, cl_create, cl_info};
use super::arguments::Plain;
use super::builtin::KeyBytes;
use super::context::Context;
use super::lru::Lru;
use super::ordering::Uses;
use super::process::check_not_forked;
use super::recording;
use crate::error::{Result, error, require};

const RELEASED_LIMIT_BYTES: usize = 256 << 20;

/// What the holder of a mapping or a handle will do with the data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Constants)]
pub enum Access {
    #[cv(ACCESS_READ)]
    Read = 0x100_0000,
    #[cv(ACCESS_WRITE)]
    Write = 0x200_0000,
    #[cv(ACCESS_RW)]
    ReadWrite = 0x300_0000,
}

/// One reference to a `cl_mem`, and its uses, which stay with it in the pool.
pub(crate) struct Memory(Box<MemoryParts>);

struct MemoryParts {
    raw: OwnedMem,
    uses: Uses,
    /// What releasing it frees, and the context's count of that.
    bytes: usize,
    released_bytes: Arc<AtomicUsize>,
}

impl Drop for Memory {
    fn drop(&mut self) {
        self.0.released_bytes.fetch_add(self.0.bytes, Ordering::Relaxed);
    }
}

impl Memory {
    fn own(context: &Context, raw: *mut c_void, bytes: usize) -> Self {
        let (raw, released_bytes) = (OwnedMem(raw), context.0.released_bytes.clone());
        Self(Box::new(MemoryParts { raw, uses: Uses::default(), bytes, released_bytes }))
    }

    pub(super) fn uses(&self) -> &Uses {
        &self.0.uses
    }

    pub fn raw(&self) -> *mut c_void {
        self.0.raw.0
    }

    /// Retains an application's memory object, which must be of the given type and belong to `context`.
    pub(super) fn adopt(context: &Context, raw: *mut c_void, wanted_type: u32, what: &str) -> Result<Self> {
        require!(!raw.is_null(), "the {what} is NULL; it must be a cl_mem");
        let (object_type, owner): (u32, usize) =
            (cl_info!(clGetMemObjectInfo(raw, CL_MEM_TYPE))?, cl_info!(clGetMemObjectInfo(raw, CL_MEM_CONTEXT))?);
        require!(object_type == wanted_type, "the cl_mem has the type {object_type:#x}; it must be a {what}");
        require!(
            owner == context.raw() as usize,
            "the {what} belongs to another cl_context; attach that context first, or make the {what} in the current one"
        );
        cl!(clRetainMemObject(raw))?;
        Ok(Self::own(context, raw, 0))
    }
}

/// The storage of matrices. It returns to the pool when the last of them goes: a queue is in order, and other queues
/// heed its uses, so the next user cannot overtake work that still reads it.
pub(crate) struct Buffer {
    /// A placeholder has none, unless an upload gives it some.
    memory: OnceLock<Memory>,
    /// The recording that the buffer is a placeholder in, or 0.
    recording: usize,
    /// Whether a recorded step uses the placeholder, and whether one writes it.
    is_in_use: AtomicBool,
    is_written: AtomicBool,
    capacity: usize,
    context: Context,
    /// Set once an application has the `cl_mem`, which it may retain.
    is_shared: AtomicBool,
    /// Which bytes of which allocation this is; differs from the buffer itself only for a sub-buffer.
    allocation: (usize, usize),
    /// Held while a map or an unmap is queued. PoCL mixes up those of one address that threads make at once.
    pub(super) mapping_lock: Mutex<()>,
    pub(super) read_mappings: AtomicUsize,
    pub(super) write_mappings: AtomicUsize,
}

impl Buffer {
    /// While a pipeline is recorded, this is a placeholder for memory that each run will have.
    pub fn allocate(context: &Context, bytes: usize) -> Result<Self> {
        check_not_forked()?;
        let capacity = context.0.pool.capacity_for(bytes).min(context.check_buffer_size(bytes)?);
        if recording::is_active() {
            // No `cl_mem` has an odd address.
            static NEXT_IDENTITY: AtomicUsize = AtomicUsize::new(1);
            return Ok(Self::new(context, None, bytes, false, (NEXT_IDENTITY.fetch_add(2, Ordering::Relaxed), 0)));
        }
        let memory = context.pooled_memory(capacity)?;
        let allocation = (memory.raw() as usize, 0);
        Ok(Self::new(context, Some(memory), capacity, false, allocation))
    }

    /// A placeholder for an input of the thread's recording.
    pub fn stand_in(context: &Context, bytes: usize) -> Result<Self> {
        Self::allocate(context, bytes).inspect(|buffer| buffer.record_use(Access::Read))
    }

    /// The memory that an upload gave a placeholder, as an ordinary buffer.
    pub fn uploaded_pixels(&self) -> Result<Self> {
        let memory = Memory::adopt(&self.context, self.raw(), CL_MEM_OBJECT_BUFFER, "buffer")?;
        self.uses(Access::Read).try_for_each(|(uses, _)| uses.wait())?;
        Ok(Self::new(&self.context, Some(memory), self.capacity, true, (self.raw() as usize, 0)))
    }

    /// Retains an application's buffer.
    ///
    /// # Safety
    /// `raw` is null or a live `cl_mem`.
    pub unsafe fn adopt(context: &Context, raw: *mut c_void) -> Result<Self> {
        let memory = Memory::adopt(context, raw, CL_MEM_OBJECT_BUFFER, "buffer")?;
        let number = |name| -> Result<usize> { cl_info!(clGetMemObjectInfo(raw, name)) };
        let allocation = match number(CL_MEM_ASSOCIATED_MEMOBJECT)? {
            0 => (raw as usize, 0),
            parent => (parent, number(CL_MEM_OFFSET)?),
        };
        Ok(Self::new(context, Some(memory), number(CL_MEM_SIZE)?, true, allocation))
    }

    fn new(
        context: &Context,
        memory: Option<Memory>,
        capacity: usize,
        is_shared: bool,
        allocation: (usize, usize),
    ) -> Self {
        Self {
            recording: if memory.is_some() { 0 } else { recording::current() },
            memory: memory.map(OnceLock::from).unwrap_or_default(),
            is_in_use: false.into(),
            is_written: false.into(),
            capacity,
            context: context.clone(),
            is_shared: is_shared.into(),
            allocation,
            mapping_lock: Mutex::new(()),
            read_mappings: 0.into(),
            write_mappings: 0.into(),
        }
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// An identity of the underlying allocation, and where this buffer starts in it.
    pub fn allocation(&self) -> (usize, usize) {
        self.allocation
    }

    pub(super) fn raw(&self) -> *mut c_void {
        self.memory.get().map_or(null_mut(), Memory::raw)
    }

    pub(super) fn uses(&self, access: Access) -> impl Iterator<Item = (&Uses, Access)> {
        let shared = self.is_shared.load(Ordering::Relaxed).then_some(&self.context.0.shared_uses);
        self.memory.get().map(Memory::uses).into_iter().chain(shared).map(move |uses| (uses, access))
    }

    /// The `cl_mem`, for an application. What that queues on the thread's queue comes after the calls so far.
    pub fn share(&self) -> Result<*mut c_void> {
        recording::forbid("the call needs the matrix's cl_mem")?;
        self.check_has_pixels()?;
        self.is_shared.store(true, Ordering::Relaxed);
        self.context.submit(&self.context.queue(), || self.uses(Access::ReadWrite), || Ok(self.raw()))
    }

    pub(super) fn keep_out_of_pool(&self) {
        self.is_shared.store(true, Ordering::Relaxed);
    }

    /// Whether it was made in the thread's recording.
    pub fn is_placeholder(&self) -> bool {
        self.recording != 0 && self.recording == recording::current()
    }

    pub fn is_written_by_recording(&self) -> bool {
        self.is_written.load(Ordering::Relaxed)
    }

    pub fn has_memory(&self) -> bool {
        self.memory.get().is_some()
    }

    /// Whether it is a placeholder of a recording that is over, or another thread's.
    #[inline]
    pub fn is_stale(&self) -> bool {
        self.recording != 0 && !self.is_placeholder() && (!self.has_memory() || self.is_written_by_recording())
    }

    /// Notes a use by a recorded step.
    pub(super) fn record_use(&self, access: Access) {
        if self.is_placeholder() {
            self.is_in_use.store(true, Ordering::Relaxed);
            self.is_written.fetch_or(access != Access::Read, Ordering::Relaxed);
        }
    }

    /// Gives a placeholder memory, for pixels that are uploaded once and serve every run.
    pub(super) fn materialise(&self) -> Result<()> {
        if !self.is_placeholder() || self.is_in_use.load(Ordering::Relaxed) {
            recording::forbid("the call uploads into a matrix that is not new")?;
        }
        if self.is_placeholder() && !self.has_memory() {
            let _ = self.memory.set(self.context.create_memory(CL_MEM_READ_WRITE, self.capacity, null_mut())?);
        }
        Ok(())
    }

    #[inline]
    fn check_has_pixels(&self) -> Result<()> {
        require!(
            !self.is_stale(),
            "a matrix was made while a pipeline was recorded, and holds no pixels; use the outputs of a run"
        );
        Ok(())
    }

    /// OpenCL leaves it undefined when the device writes mapped memory, or reads memory mapped for writing.
    #[inline]
    pub fn check_usable(&self, access: Access) -> Result<()> {
        self.check_has_pixels()?;
        let is_read = access != Access::Read && self.read_mappings.load(Ordering::Acquire) > 0;
        require!(
            !is_read && self.write_mappings.load(Ordering::Acquire) == 0,
            "a matrix is still mapped to the host; release the mapping (in C++, the Mat from getMat) first"
        );
        Ok(())
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        let is_from_pool = self.recording == 0 && !*self.is_shared.get_mut();
        if let Some(memory) = self.memory.take().filter(|_| is_from_pool && check_not_forked().is_ok()) {
            self.context.0.pool.put(self.capacity, memory);
        }
    }
}

impl Context {
    /// Refuses what the device cannot hold, and returns its limit.
    pub(super) fn check_buffer_size(&self, bytes: usize) -> Result<usize> {
        let limit = self.device().facts().max_buffer_bytes;
        if bytes > limit {
            return Err(error!(OutOfMemory, "{bytes} bytes are needed; a buffer on {:?} holds {limit}", self.device()));
        }
        Ok(limit)
    }

    fn pooled_memory(&self, capacity: usize) -> Result<Memory> {
        let queue = self.has_streams().then(|| self.queue());
        let idle = self.0.pool.take(capacity, |idle| queue.as_ref().is_none_or(|queue| idle.uses().is_free_for(queue)));
        idle.map_or_else(|| self.create_memory(CL_MEM_READ_WRITE, capacity, null_mut()), Ok)
    }

    pub(super) fn create_memory(&self, flags: u64, bytes: usize, host: *mut c_void) -> Result<Memory> {
        let memory = self.new_memory(bytes, || cl_create!(clCreateBuffer(self.raw(), flags, bytes, host)))?;
        if self.device().facts().is_simulated() && flags == CL_MEM_READ_WRITE {
            self.mark_uninitialised(&memory);
        }
        Ok(memory)
    }

    /// Oclgrind gives a new buffer a released one's record of initialised bytes, even a shorter one, so it both invents
    /// and misses faults. A write replaces the record, and after an empty write the first kernel starts a whole new one.
    fn mark_uninitialised(&self, memory: &Memory) {
        let (queue, nothing) = (self.queue(), c"".as_ptr().cast());
        // OpenCL 1.2 lets a driver refuse an empty write.
        let _ = cl!(clEnqueueWriteBuffer(queue.raw(), memory.raw(), CL_BLOCKING, 0, 0, nothing, 0, null(), null_mut()));
    }

    /// The driver frees memory only when the commands that use it are done, so a caller who has released much waits
    /// for them before it gets more.
    pub(super) fn new_memory(&self, bytes: usize, create: impl FnMut() -> Result<*mut c_void>) -> Result<Memory> {
        let limit = RELEASED_LIMIT_BYTES.min(self.device().facts().global_memory_bytes / 16);
        if self.0.released_bytes.load(Ordering::Relaxed) > limit {
            self.finish()?;
        }
        self.attempt(create).map(|raw| Memory::own(self, raw, bytes))
    }

    /// A read-only device copy of `values`, cached by content so that a steady loop uploads it once.
    pub(crate) fn table<T: Plain>(&self, values: &[T]) -> Result<Arc<Memory>> {
        let bytes = T::bytes_of(values);
        self.0.tables.get(bytes).map_or_else(|| self.keep_table(&self.0.tables, bytes, bytes), Ok)
    }

    /// The same for a table that is slow to make. `key` starts with the table's name, and holds all that `make` reads.
    pub(crate) fn table_for<T: Plain>(&self, key: impl Hash, make: impl FnOnce() -> Vec<T>) -> Result<Arc<Memory>> {
        let (cache, key) = (&self.0.named_tables, KeyBytes::of(key));
        cache.get(key.bytes()).map_or_else(|| self.keep_table(cache, key.bytes(), T::bytes_of(&make())), Ok)
    }

    fn keep_table(&self, cache: &Lru<Arc<Memory>>, key: &[u8], bytes: &[u8]) -> Result<Arc<Memory>> {
        /// A driver object costs more than its bytes.
        const MIN_WEIGHT_BYTES: usize = 16 << 10;
        let flags = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
        let memory = self.create_memory(flags, bytes.len(), bytes.as_ptr().cast_mut().cast())?;
        Ok(cache.insert(key, Arc::new(memory), bytes.len().max(MIN_WEIGHT_BYTES)))
    }
}
