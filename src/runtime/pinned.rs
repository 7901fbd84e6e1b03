//! Page-locked host memory, which a discrete GPU reads and writes several times faster than the ordinary kind.

use std::collections::BTreeMap;
use std::mem::ManuallyDrop;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use opencl3::memory::{CL_MAP_READ, CL_MAP_WRITE, CL_MEM_ALLOC_HOST_PTR, CL_MEM_READ_WRITE};
use opencl3::types::CL_BLOCKING;
use parking_lot::RwLock;

use super::api::{cl, cl_create};
use super::buffer::Memory;
use super::context::Context;
use super::ordering::Uses;
use super::process::check_not_forked;
use super::queue::Queue;
use crate::error::{Result, require};

/// The live blocks, by start address.
static BLOCKS: RwLock<BTreeMap<usize, Extent>> = RwLock::new(BTreeMap::new());

struct Extent {
    end: usize,
    context: usize,
    uses: Arc<Uses>,
}

/// A driver-allocated host buffer that stays mapped: OpenCL's way to ask for pinned memory.
pub(super) struct PinnedBlock {
    address: usize,
    memory: Memory,
    /// The transfers of streams.
    uses: Arc<Uses>,
    queue: Queue,
}

impl PinnedBlock {
    pub fn allocate(context: &Context, bytes: usize) -> Result<Self> {
        context.check_buffer_size(bytes)?;
        let memory = context.create_memory(CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, bytes, null_mut())?;
        let (queue, flags) = (context.queue(), CL_MAP_READ | CL_MAP_WRITE);
        let address = context.attempt(|| {
            cl_create!(clEnqueueMapBuffer(
                queue.raw(),
                memory.raw(),
                CL_BLOCKING,
                flags,
                0,
                bytes,
                0,
                null(),
                null_mut()
            ))
        })? as usize;
        let uses = Arc::<Uses>::default();
        BLOCKS
            .write()
            .insert(address, Extent { end: address + bytes, context: context.raw() as usize, uses: uses.clone() });
        Ok(Self { address, memory, uses, queue: context.own_queue().clone() })
    }

    /// Keeps a failure for the context's next wait.
    pub fn defer(&self, outcome: Result<()>) {
        self.queue.defer(outcome);
    }

    pub fn start(&self) -> *mut u8 {
        self.address as *mut u8
    }
}

impl Drop for PinnedBlock {
    fn drop(&mut self) {
        if check_not_forked().is_ok() {
            BLOCKS.write().remove(&self.address);
            let (queue, memory) = (self.queue.raw(), self.memory.raw());
            let _ = cl!(clEnqueueUnmapMemObject(queue, memory, self.start().cast(), 0, null(), null_mut()));
        }
    }
}

/// The uses of the context's pinned block that holds these bytes, if there is one.
pub(super) fn uses_of_pinned(context: &Context, start: *const u8, bytes: usize) -> Option<Arc<Uses>> {
    let blocks = BLOCKS.read();
    let (_, nearest) = blocks.range(..=start as usize).next_back()?;
    (start as usize + bytes <= nearest.end && nearest.context == context.raw() as usize).then(|| nearest.uses.clone())
}

/// Pinned host bytes. Uploads and downloads recognise any address inside them and skip their staging copy.
pub struct PinnedMemory {
    block: ManuallyDrop<PinnedBlock>,
    bytes: usize,
    capacity: usize,
    context: Context,
}

impl PinnedMemory {
    /// Allocates zeroed bytes for the current context.
    pub fn new(bytes: usize) -> Result<Self> {
        require!(bytes > 0, "bytes is 0; it must be positive");
        let context = Context::current()?;
        let capacity = context.0.pinned_pool.capacity_for(bytes).min(context.check_buffer_size(bytes)?);
        let block = match context.0.pinned_pool.take(capacity, |_| true) {
            Some(idle) => idle,
            None => PinnedBlock::allocate(&context, capacity)?,
        };
        // SAFETY: the block holds at least `bytes` bytes and nothing else refers to it.
        unsafe { block.start().write_bytes(0, bytes) };
        Ok(Self { block: ManuallyDrop::new(block), bytes, capacity, context })
    }
}

impl std::ops::Deref for PinnedMemory {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        // SAFETY: the block is mapped and initialised, and a transfer that outlasts its call is `unsafe`.
        unsafe { std::slice::from_raw_parts(self.block.start(), self.bytes) }
    }
}

impl std::ops::DerefMut for PinnedMemory {
    fn deref_mut(&mut self) -> &mut [u8] {
        // SAFETY: as in `deref`.
        unsafe { std::slice::from_raw_parts_mut(self.block.start(), self.bytes) }
    }
}

impl Drop for PinnedMemory {
    fn drop(&mut self) {
        // SAFETY: the field is not touched again.
        let block = unsafe { ManuallyDrop::take(&mut self.block) };
        match check_not_forked().and_then(|()| block.uses.wait()) {
            Ok(()) => self.context.0.pinned_pool.put(self.capacity, block),
            failure => block.defer(failure),
        }
    }
}
