//! While a thread records a pipeline, its launches are kept and not queued, and its new buffers get no memory.

use std::any::Any;
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::arguments::Arguments;
use super::context::Context;
use super::kernel::{Grid, Kernel};
use super::per_thread::per_thread;
use crate::error::{Result, error};

/// Far above real use.
const MAX_STEPS: usize = 1 << 16;

thread_local! {
    /// The number of the thread's recording, or 0.
    static CURRENT: Cell<usize> = const { Cell::new(0) };
}

per_thread! {
    static STEPS: Vec<Box<dyn Any>> = Vec::new();
}

/// A kernel with all that it needs to run.
#[derive(Clone)]
pub(crate) struct Launch {
    pub context: Context,
    pub kernel: Arc<Kernel>,
    pub arguments: Arguments,
    pub grid: Grid,
}

#[inline]
pub(super) fn current() -> usize {
    CURRENT.get()
}

#[inline]
pub(crate) fn is_active() -> bool {
    current() != 0
}

pub(crate) fn begin() {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    CURRENT.set(COUNT.fetch_add(1, Ordering::Relaxed) + 1);
}

/// Keeps a `Launch`, or an engine's description of one that may yet be fused.
pub(crate) fn keep(step: impl Any) -> Result<()> {
    STEPS.change(|steps| {
        if steps.len() == MAX_STEPS {
            return Err(error!(Recording, "the pipeline is too long; it may have {MAX_STEPS} launches before fusion"));
        }
        steps.push(Box::new(step));
        Ok(())
    })
}

/// Runs an operator, of which nothing stays recorded if it fails.
#[inline]
pub(crate) fn all_or_nothing<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    let earlier = is_active().then(|| STEPS.read(Vec::len));
    body().inspect_err(|_| earlier.into_iter().for_each(|count| STEPS.change(|steps| steps.truncate(count))))
}

/// Runs `work` at once, and once, even if the thread is recording: for state that outlives a call.
pub(crate) fn paused<T>(work: impl FnOnce() -> T) -> T {
    let recording = CURRENT.replace(0);
    let outcome = work();
    CURRENT.set(recording);
    outcome
}

/// Whether the latest step is a `T` that passes `test`.
pub(crate) fn ends_with<T: Any>(test: impl FnOnce(&T) -> bool) -> bool {
    is_active() && STEPS.read(|steps| steps.last().and_then(|step| step.downcast_ref()).is_some_and(test))
}

/// The steps so far. The recording goes on with none.
pub(crate) fn take() -> Vec<Box<dyn Any>> {
    STEPS.take()
}

pub(crate) fn end() {
    CURRENT.set(0);
    take();
}

/// Refuses, while recording, what a later run could not do again.
#[inline]
pub(crate) fn forbid(what: &str) -> Result<()> {
    if is_active() {
        Err(error!(Recording, "{what}, which is not possible while a pipeline is recorded"))
    } else {
        Ok(())
    }
}
