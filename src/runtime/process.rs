//! What happens to the driver at a fork and at exit.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::{Mutex, RwLock, RwLockReadGuard};

use super::api::{OwnedQueue, cl};
use crate::error::{Result, error};

/// A compiler that calls `exit` itself never ends its compilation.
const LONGEST_WAIT_FOR_COMPILER: Duration = Duration::from_secs(30);

static FORKED: AtomicBool = AtomicBool::new(false);
static EXITING: AtomicBool = AtomicBool::new(false);
static QUEUES: Mutex<Vec<Weak<OwnedQueue>>> = Mutex::new(Vec::new());
/// Shared by all the compilations, and taken whole only at exit.
static COMPILER: RwLock<()> = RwLock::new(());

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

/// Handlers and threads point into this code. The shared library is linked never to be unloaded; this does the same for
/// a plug-in that holds the static one.
pub(super) fn stay_loaded() {
    #[cfg(unix)]
    // SAFETY: dladdr fills the struct if it succeeds, and RTLD_NOLOAD runs no code.
    unsafe {
        let mut module: libc::Dl_info = std::mem::zeroed();
        if libc::dladdr(stay_loaded as *const _, &mut module) != 0 {
            libc::dlopen(module.dli_fname, libc::RTLD_LAZY | libc::RTLD_NOLOAD | libc::RTLD_NODELETE);
        }
    }
}

/// Whether the queues have had their last wait, so that later commands must be waited for one by one.
#[inline]
pub(super) fn is_exiting() -> bool {
    EXITING.load(Ordering::Relaxed)
}

pub(super) fn finish_at_exit(queue: &Arc<OwnedQueue>) {
    let mut queues = QUEUES.lock();
    queues.retain(|queue| queue.strong_count() > 0);
    if queues.is_empty() {
        put_exit_handler_first();
    }
    queues.push(Arc::downgrade(queue));
}

/// Keeps the process from exiting under the driver's compiler, whose state the exit handlers destroy.
pub(super) struct Compilation {
    _shared: RwLockReadGuard<'static, ()>,
}

impl Compilation {
    pub fn begin() -> Result<Self> {
        let shared = COMPILER.read();
        if is_exiting() {
            return Err(error!(
                Unsupported,
                "the call needs the OpenCL compiler, which is gone as the process exits; make such a call once before"
            ));
        }
        Ok(Self { _shared: shared })
    }
}

impl Drop for Compilation {
    // Exit handlers run newest first, and a compiler adds its own as it first needs them.
    fn drop(&mut self) {
        put_exit_handler_first();
    }
}

extern "C" fn at_exit() {
    if check_not_forked().is_err() || EXITING.swap(true, Ordering::SeqCst) {
        return;
    }
    drop(COMPILER.try_write_for(LONGEST_WAIT_FOR_COMPILER));
    finish_queues_on_new_thread();
    super::profile::report();
}

fn finish_queues() {
    let queues: Vec<_> = QUEUES.lock().iter().filter_map(Weak::upgrade).collect();
    for queue in queues {
        let _ = cl!(clFinish(queue.0));
    }
}

/// The exiting thread has destroyed its thread-locals, which a driver may still use, and so may `std::thread`.
#[cfg(unix)]
fn finish_queues_on_new_thread() {
    use std::ffi::c_void;
    use std::ptr::{null, null_mut};

    extern "C" fn start(_: *mut c_void) -> *mut c_void {
        finish_queues();
        null_mut()
    }
    // SAFETY: the thread takes no argument, and is joined only if it was made.
    unsafe {
        let mut thread = std::mem::zeroed();
        match libc::pthread_create(&mut thread, null(), start, null_mut()) {
            0 => _ = libc::pthread_join(thread, null_mut()),
            _ => finish_queues(),
        }
    }
}

/// Windows starts no thread while it unloads libraries.
#[cfg(not(unix))]
use finish_queues as finish_queues_on_new_thread;

/// Moves the handler, so that months of compiling leave one entry in the C library's list.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn put_exit_handler_first() {
    use std::cell::Cell;
    use std::ffi::{c_int, c_void};

    unsafe extern "C" {
        fn __cxa_atexit(handler: extern "C" fn(*mut c_void), argument: *mut c_void, owner: *const u8) -> c_int;
        /// Runs and forgets one owner's handlers.
        fn __cxa_finalize(owner: *const u8);
    }
    static OWNER: Mutex<u8> = Mutex::new(0);
    thread_local!(static IS_MOVING: Cell<bool> = const { Cell::new(false) });
    extern "C" fn handler(_: *mut c_void) {
        if !IS_MOVING.get() {
            at_exit();
        }
    }
    let owner = OWNER.lock();
    IS_MOVING.set(true);
    // SAFETY: these are the C++ ABI's signatures. No library has this owner's address, and ours is never unloaded.
    unsafe {
        __cxa_finalize(&*owner);
        __cxa_atexit(handler, std::ptr::null_mut(), &*owner);
    }
    IS_MOVING.set(false);
}

/// Other C libraries cannot forget a handler. A compiler has added nearly all its own after its first few programs.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn put_exit_handler_first() {
    static COUNT: std::sync::atomic::AtomicUsize = std::sync::atomic::AtomicUsize::new(0);
    if COUNT.fetch_add(1, Ordering::Relaxed) < 1000 {
        // SAFETY: the handler may run any number of times, and the library is never unloaded.
        unsafe { libc::atexit(at_exit) };
    }
}
