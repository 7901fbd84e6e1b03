//! Device memory.

use std::ffi::c_void;
use std::hash::Hash;
use std::mem::ManuallyDrop;
use std::ptr::null_mut;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use clvision_macros::Constants;
use opencl3::memory::*;

use super::api::{OwnedMem, cl, cl_create, cl_info};
use super::arguments::Plain;
use super::builtin::KeyBytes;
use super::context::Context;
use super::lru::Lru;
use super::process::check_not_forked;
use crate::error::{Result, error, require};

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

/// One reference to a `cl_mem`.
pub(crate) struct Memory(pub(super) OwnedMem);

impl Memory {
    pub fn raw(&self) -> *mut c_void {
        self.0.0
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
        Ok(Self(OwnedMem(raw)))
    }
}

/// The storage of matrices. It returns to the pool when the last of them goes: the queue is in order, so the next user
/// cannot overtake work that still reads it.
pub(crate) struct Buffer {
    memory: ManuallyDrop<Memory>,
    capacity: usize,
    context: Context,
    /// Set once an application has the `cl_mem`, which it may retain.
    is_shared: AtomicBool,
    /// Which bytes of which allocation this is; differs from the buffer itself only for a sub-buffer.
    allocation: (usize, usize),
    pub(super) read_mappings: AtomicUsize,
    pub(super) write_mappings: AtomicUsize,
}

impl Buffer {
    pub fn allocate(context: &Context, bytes: usize) -> Result<Self> {
        check_not_forked()?;
        let capacity = context.0.pool.capacity_for(bytes).min(context.check_buffer_size(bytes)?);
        let memory = match context.0.pool.take(capacity) {
            Some(idle) => idle,
            None => context.create_memory(CL_MEM_READ_WRITE, capacity, null_mut())?,
        };
        let allocation = (memory.raw() as usize, 0);
        Ok(Self::new(context, memory, capacity, false, allocation))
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
        Ok(Self::new(context, memory, number(CL_MEM_SIZE)?, true, allocation))
    }

    fn new(context: &Context, memory: Memory, capacity: usize, is_shared: bool, allocation: (usize, usize)) -> Self {
        Self {
            memory: ManuallyDrop::new(memory),
            capacity,
            context: context.clone(),
            is_shared: is_shared.into(),
            allocation,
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
        self.memory.raw()
    }

    /// The `cl_mem`, for an application.
    pub fn share(&self) -> *mut c_void {
        self.is_shared.store(true, Ordering::Relaxed);
        self.raw()
    }

    /// OpenCL leaves it undefined when the device writes mapped memory, or reads memory mapped for writing.
    pub fn check_unmapped(&self, access: Access) -> Result<()> {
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
        // SAFETY: the field is not touched again.
        let memory = unsafe { ManuallyDrop::take(&mut self.memory) };
        if !*self.is_shared.get_mut() && check_not_forked().is_ok() {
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

    pub(super) fn create_memory(&self, flags: u64, bytes: usize, host: *mut c_void) -> Result<Memory> {
        self.attempt(|| cl_create!(clCreateBuffer(self.raw(), flags, bytes, host))).map(|raw| Memory(OwnedMem(raw)))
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
