//! Carries pageable memory through pinned slabs. Several threads copy chunks while the bus moves the finished ones.

use std::cell::Cell;
use std::ops::Range;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use opencl3::types::CL_NON_BLOCKING;
use parking_lot::{Mutex, MutexGuard};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::api::OwnedEvent;
use super::buffer::Buffer;
use super::pinned::PinnedBlock;
use super::queue::Queue;
use super::timer;
use super::transfer::{Direction, Rows};
use super::tuning::Tunable;
use crate::Result;

const LANES: usize = 4;
const SLAB_BYTES: usize = 16 << 20;
/// What one thread copies at a time.
static CHUNK_BYTES: Tunable = Tunable::new("staging.chunk", 128 << 10);
/// The least that one command moves; each costs some microseconds.
static COMMAND_BYTES: Tunable = Tunable::new("staging.command", 1 << 20);
static LINGER_MICROSECONDS: Tunable = Tunable::new("staging.linger", 300);
static MAX_HELPERS: Tunable = Tunable::new("staging.helpers", 7);

/// A lane for each transfer under way, so that one which waits for the device holds up no other.
#[derive(Default)]
pub(super) struct Staging([Mutex<Lane>; LANES]);

/// Two slabs used in turn, so that the next upload need not wait for the bus. They are made on first use.
#[derive(Default)]
pub(super) struct Lane {
    slabs: Option<[Slab; 2]>,
    /// The address of the queue that used it last.
    queue: usize,
}

struct Slab {
    block: PinnedBlock,
    /// The last upload that reads the block.
    in_use_until: Option<Arc<OwnedEvent>>,
}

impl Slab {
    fn is_idle(&self) -> bool {
        self.in_use_until.as_ref().is_none_or(|event| event.is_done().unwrap_or(true))
    }

    fn wait(&mut self) -> Result<()> {
        self.in_use_until.take().map_or(Ok(()), |event| event.wait())
    }
}

impl Drop for Slab {
    fn drop(&mut self) {
        let outcome = self.wait();
        self.block.defer(outcome);
    }
}

pub(super) fn can_carry(rows: &Rows) -> bool {
    rows.row_bytes <= SLAB_BYTES || rows.count == 1
}

impl Staging {
    /// A lane that waits for no queue but this one. Without one, the driver's own path serves.
    pub fn free_lane(&self, queue: &Queue) -> Option<MutexGuard<'_, Lane>> {
        let queue = queue.raw() as usize;
        let is_free = |lane: &Lane| lane.queue == queue || lane.slabs.iter().flatten().all(Slab::is_idle);
        let mut lane = self.0.iter().filter_map(Mutex::try_lock).find(|lane| is_free(lane))?;
        lane.queue = queue;
        Some(lane)
    }

    /// Frees the lanes that no transfer is in.
    pub fn purge(&self) {
        self.0.iter().filter_map(Mutex::try_lock).for_each(|mut lane| lane.slabs = None);
    }
}

impl Lane {
    /// # Safety
    /// `host` is valid for the rectangle.
    pub unsafe fn transfer(&mut self, buffer: &Buffer, direction: Direction, rows: Rows, host: *mut u8) -> Result<()> {
        if rows.count == 1 && rows.row_bytes > CHUNK_BYTES.get() {
            // One long row moves as many short ones and a remainder.
            let (length, count) = (CHUNK_BYTES.get(), rows.row_bytes / CHUNK_BYTES.get());
            let body = Rows { count, row_bytes: length, device_step: length, host_step: length, ..rows };
            let rest =
                Rows { row_bytes: rows.row_bytes % length, device_offset: rows.device_offset + count * length, ..rows };
            // SAFETY: the two parts tile the row.
            unsafe {
                self.transfer(buffer, direction, body, host)?;
                return if rest.row_bytes == 0 {
                    Ok(())
                } else {
                    self.transfer(buffer, direction, rest, host.add(count * length))
                };
            }
        }
        let context = buffer.context();
        let new_slab = || PinnedBlock::allocate(context, SLAB_BYTES).map(|block| Slab { block, in_use_until: None });
        let slabs = match &mut self.slabs {
            Some(slabs) => slabs,
            none => none.insert([new_slab()?, new_slab()?]),
        };
        let rows_per_slab = SLAB_BYTES / rows.row_bytes;
        for first in (0..rows.count).step_by(rows_per_slab) {
            slabs.swap(0, 1);
            let slab = &mut slabs[0];
            slab.wait()?;
            let count = rows_per_slab.min(rows.count - first);
            let part = Rows { count, device_offset: rows.device_offset + first * rows.device_step, ..rows };
            let job = Arc::new(Job::new(direction, part, host as usize + first * rows.host_step, slab.block.start()));
            let outcome = match direction {
                Direction::Upload => job.upload(buffer).map(|event| slab.in_use_until = Some(event)),
                Direction::Download => job.download(buffer),
            };
            if outcome.is_err() {
                job.abandon();
                // Commands already queued may still use the slab.
                context.queue().finish_quietly();
                return outcome;
            }
        }
        Ok(())
    }
}

/// The copying between the host's rows and one slab. Helpers that wake late find nothing left and touch no memory, so
/// the caller waits only for chunks, never for threads.
struct Job {
    direction: Direction,
    rows: Rows,
    host: usize,
    slab: usize,
    rows_per_chunk: usize,
    /// Chunks below this index may be copied.
    available: AtomicUsize,
    claimed: AtomicUsize,
    copied: Vec<AtomicBool>,
}

impl Job {
    fn new(direction: Direction, rows: Rows, host: usize, slab: *mut u8) -> Self {
        let rows_per_chunk = CHUNK_BYTES.get().div_ceil(rows.row_bytes);
        let copied = (0..rows.count.div_ceil(rows_per_chunk)).map(|_| AtomicBool::new(false)).collect();
        Self {
            direction,
            rows,
            host,
            slab: slab as usize,
            rows_per_chunk,
            available: 0.into(),
            claimed: 0.into(),
            copied,
        }
    }

    fn upload(self: &Arc<Self>, buffer: &Buffer) -> Result<Arc<OwnedEvent>> {
        let (chunks, queue) = (self.copied.len(), buffer.context().queue());
        self.available.store(chunks, Ordering::Release);
        self.call_helpers();
        let mut sent = 0;
        loop {
            let ready = sent + self.copied[sent..].iter().take_while(|done| done.load(Ordering::Acquire)).count();
            if ready == chunks {
                let event = self.enqueue_with_event(buffer, sent..ready)?;
                return queue.flush().map(|()| event);
            }
            if ready - sent >= self.chunks_per_command() {
                match queue.is_profiled() {
                    true => self.enqueue_with_event(buffer, sent..ready).map(drop)?,
                    false => self.enqueue(buffer, sent..ready, null_mut())?,
                }
                queue.flush()?;
                sent = ready;
            }
            self.copy_or_yield();
        }
    }

    fn download(self: &Arc<Self>, buffer: &Buffer) -> Result<()> {
        let (chunks, stride) = (self.copied.len(), self.chunks_per_command());
        let enqueue = |first: usize| {
            let end = chunks.min(first + stride);
            Ok((end, self.enqueue_with_event(buffer, first..end)?))
        };
        let commands = (0..chunks).step_by(stride).map(enqueue).collect::<Result<Vec<_>>>()?;
        for (index, (end, arrival)) in commands.into_iter().enumerate() {
            arrival.wait()?;
            self.available.store(end, Ordering::Release);
            // Only now: until the first arrival the device may be busy for any length of time.
            if index == 0 {
                self.call_helpers();
            }
        }
        while !self.copied.iter().all(|done| done.load(Ordering::Acquire)) {
            self.copy_or_yield();
        }
        Ok(())
    }

    /// Stops the helpers from touching the caller's memory.
    fn abandon(&self) {
        let claimed = self.claimed.swap(self.copied.len(), Ordering::AcqRel);
        while !self.copied[..claimed].iter().all(|done| done.load(Ordering::Acquire)) {
            std::thread::yield_now();
        }
    }

    fn chunks_per_command(&self) -> usize {
        COMMAND_BYTES.get().div_ceil(self.rows_per_chunk * self.rows.row_bytes)
    }

    fn rows_of(&self, chunks: Range<usize>) -> Range<usize> {
        chunks.start * self.rows_per_chunk..self.rows.count.min(chunks.end * self.rows_per_chunk)
    }

    fn enqueue(&self, buffer: &Buffer, chunks: Range<usize>, event: *mut opencl3::types::cl_event) -> Result<()> {
        let (rows, row_bytes) = (self.rows_of(chunks), self.rows.row_bytes);
        let device_offset = self.rows.device_offset + rows.start * self.rows.device_step;
        let part = Rows { count: rows.len(), device_offset, host_step: row_bytes, ..self.rows };
        let start = (self.slab + rows.start * row_bytes) as *mut u8;
        // SAFETY: the slab holds these rows, and is not reused before their commands end.
        unsafe { buffer.enqueue_transfer(self.direction, part, start, CL_NON_BLOCKING, event) }
    }

    fn enqueue_with_event(&self, buffer: &Buffer, chunks: Range<usize>) -> Result<Arc<OwnedEvent>> {
        let event = Arc::new(OwnedEvent::of(|event| self.enqueue(buffer, chunks, event))?);
        if buffer.context().queue().is_profiled() {
            timer::note(event.clone())?;
        }
        Ok(event)
    }

    fn call_helpers(self: &Arc<Self>) {
        let Some(pool) = helpers() else { return };
        for _ in 0..pool.current_num_threads().min(self.copied.len() / 2) {
            let job = self.clone();
            pool.spawn(move || {
                while job.claimed.load(Ordering::Acquire) < job.copied.len() {
                    job.copy_or_yield();
                }
                linger();
            });
        }
    }

    fn copy_or_yield(&self) {
        let claim = |next| (next < self.available.load(Ordering::Acquire)).then_some(next + 1);
        let Ok(chunk) = self.claimed.fetch_update(Ordering::AcqRel, Ordering::Acquire, claim) else {
            return std::thread::yield_now();
        };
        for row in self.rows_of(chunk..chunk + 1) {
            let host = (self.host + row * self.rows.host_step) as *mut u8;
            let staged = (self.slab + row * self.rows.row_bytes) as *mut u8;
            // SAFETY: the chunk is this thread's alone, and the transfer returns only once claimed chunks are copied.
            unsafe {
                match self.direction {
                    Direction::Upload => copy_past_caches(host, staged, self.rows.row_bytes),
                    Direction::Download => std::ptr::copy_nonoverlapping(staged, host, self.rows.row_bytes),
                }
            }
        }
        self.copied[chunk].store(true, Ordering::Release);
    }
}

/// The bus reads memory several times faster than it reads the caches of the cores that did the copying.
///
/// # Safety
/// As for `copy_nonoverlapping`.
unsafe fn copy_past_caches(from: *const u8, to: *mut u8, bytes: usize) {
    // Streaming pays only for whole cache lines, and for enough of them to be worth a fence.
    let is_worthwhile = cfg!(target_arch = "x86_64") && bytes >= 1024;
    let head = if is_worthwhile { to.align_offset(64) } else { bytes };
    let tail = head + (bytes - head) / 64 * 64;
    // SAFETY: the three parts tile the range, the streamed one is aligned, and every x86-64 has SSE2.
    unsafe {
        std::ptr::copy_nonoverlapping(from, to, head);
        #[cfg(target_arch = "x86_64")]
        if is_worthwhile {
            use std::arch::x86_64::{_mm_loadu_si128, _mm_sfence, _mm_stream_si128};
            for at in (head..tail).step_by(16) {
                _mm_stream_si128(to.add(at).cast(), _mm_loadu_si128(from.add(at).cast()));
            }
            _mm_sfence();
        }
        std::ptr::copy_nonoverlapping(from.add(tail), to.add(tail), bytes - tail);
    }
}

/// Keeps a helper awake for a moment, since waking it takes as long as copying a frame.
fn linger() {
    thread_local!(static IS_LINGERING: Cell<bool> = const { Cell::new(false) });
    if IS_LINGERING.replace(true) {
        return;
    }
    let mut idle_since = Instant::now();
    while idle_since.elapsed().as_micros() < LINGER_MICROSECONDS.get() as u128 {
        match rayon_core::yield_now() {
            Some(rayon_core::Yield::Executed) => idle_since = Instant::now(),
            _ => std::thread::yield_now(),
        }
    }
    IS_LINGERING.set(false);
}

/// Where threads cannot be had, the caller copies everything itself.
fn helpers() -> Option<&'static ThreadPool> {
    static POOL: OnceLock<Option<ThreadPool>> = OnceLock::new();
    let start = || {
        let count = (std::thread::available_parallelism().ok()?.get() / 2).min(MAX_HELPERS.get());
        let builder = ThreadPoolBuilder::new().num_threads(count).thread_name(|index| format!("clvision-copy{index}"));
        (count > 0).then(|| builder.build().ok())?
    };
    POOL.get_or_init(start).as_ref()
}
