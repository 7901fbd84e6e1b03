//! What happens to the driver at a fork and at exit.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::api::{OwnedQueue, cl};
use crate::error::{Result, error};

static FORKED: AtomicBool = AtomicBool::new(false);
static QUEUES: Mutex<Vec<Weak<OwnedQueue>>> = Mutex::new(Vec::new());

/// A forked child has none of the driver's threads, so any call into the driver would hang.
#[inline(always)]
pub(crate) fn check_not_forked() -> Result<()> {
    #[cold]
    fn forked() -> crate::Error {
        error!(
            Forked,
            "OpenCL cannot be used after a fork of a process that had started it; spawn the child, or fork earlier"
        )
    }
    if FORKED.load(Ordering::Relaxed) { Err(forked()) } else { Ok(()) }
}

pub(super) fn watch_for_fork() {
    #[cfg(unix)]
    {
        extern "C" fn in_child() {
            FORKED.store(true, Ordering::Relaxed);
        }
        // SAFETY: the handler only stores to an atomic, and the library is never unloaded.
        unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
    }
}

pub(super) fn finish_at_exit(queue: &Arc<OwnedQueue>) {
    let mut queues = QUEUES.lock();
    queues.retain(|queue| queue.strong_count() > 0);
    if queues.is_empty() {
        precede_driver_exit_handlers();
    }
    queues.push(Arc::downgrade(queue));
}

/// Exit handlers run newest first, and a CPU driver adds its compiler's as it first needs them. Work still running
/// when those fire crashes, so ours is registered again after each new compilation.
pub(super) fn precede_driver_exit_handlers() {
    extern "C" fn finish_queues() {
        if check_not_forked().is_ok() {
            for queue in QUEUES.lock().iter().filter_map(Weak::upgrade) {
                let _ = cl!(clFinish(queue.0));
            }
            super::profile::report();
        }
    }
    // SAFETY: the handler may run any number of times, and the library is never unloaded.
    unsafe { libc::atexit(finish_queues) };
}
