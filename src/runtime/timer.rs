//! The device time of a thread's calls.

use std::cell::Cell;
use std::sync::Arc;

use opencl3::event::{CL_PROFILING_COMMAND_END, CL_PROFILING_COMMAND_START};

use super::api::{OwnedEvent, cl_info};
use super::context::Context;
use super::per_thread::per_thread;
use super::stream::Stream;
use crate::error::{Result, error, require};

/// Bounds the events that a running timer holds.
const MAX_COMMANDS: usize = 1 << 20;

/// Measures the kernels and transfers of one thread on the device's own clock. They run in a stream of the timer's.
pub struct Timer {
    stream: Stream,
    calls: Vec<TimedCall>,
}

/// A call that gave the device work, and how long the device spent on it.
#[derive(Clone, Debug)]
pub struct TimedCall {
    pub name: &'static str,
    pub nanoseconds: u64,
}

#[derive(Default)]
struct Log {
    events: Vec<Arc<OwnedEvent>>,
    /// Each call's name, and the index of its first event.
    calls: Vec<(&'static str, usize)>,
}

thread_local! {
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
}

per_thread! {
    static LOG: Log = Log { events: Vec::new(), calls: Vec::new() };
}

impl Timer {
    pub fn new(context: &Context) -> Result<Self> {
        Ok(Self { stream: Stream::create(context, true)?, calls: Vec::new() })
    }

    pub fn start(&mut self) -> Result<()> {
        require!(!IS_RUNNING.get(), "a timer is running on this thread; it must be stopped first");
        self.stream.enter()?;
        IS_RUNNING.set(true);
        Ok(())
    }

    /// Waits for the calls since `start`, on the same thread.
    pub fn stop(&mut self) -> Result<()> {
        require!(self.stream.is_innermost(), "the timer is not running on this thread, or a stream was entered since");
        let Log { events, calls } = self.leave()?;
        self.stream.finish()?;
        let ends = calls.iter().skip(1).map(|call| call.1).chain([events.len()]);
        let time = |(&(name, first), end): (&(&'static str, usize), usize)| {
            let times = events[first..end].iter().map(|event| nanoseconds(event));
            Ok(TimedCall { name, nanoseconds: times.sum::<Result<_>>()? })
        };
        self.calls = calls.iter().zip(ends).map(time).collect::<Result<_>>()?;
        Ok(())
    }

    fn leave(&self) -> Result<Log> {
        IS_RUNNING.set(false);
        let log = LOG.take();
        self.stream.leave().map(|()| log)
    }

    /// The calls between the last `start` and `stop`.
    pub fn calls(&self) -> &[TimedCall] {
        &self.calls
    }
}

impl Drop for Timer {
    // Nothing else could stop it, and the thread would keep an event for every later command.
    fn drop(&mut self) {
        if self.stream.is_innermost() {
            let _ = self.leave();
        }
    }
}

/// The device time of a finished command of a profiled queue.
pub(super) fn nanoseconds(command: &OwnedEvent) -> Result<u64> {
    let time = |point| -> Result<u64> { cl_info!(clGetEventProfilingInfo(command.0, point)) };
    Ok(time(CL_PROFILING_COMMAND_END)?.saturating_sub(time(CL_PROFILING_COMMAND_START)?))
}

pub(super) fn note(command: Arc<OwnedEvent>) -> Result<()> {
    if !IS_RUNNING.get() {
        return Ok(());
    }
    LOG.change(|log| {
        if log.events.len() == MAX_COMMANDS {
            return Err(error!(InvalidArgument, "the timer has run for {MAX_COMMANDS} commands; it must be stopped"));
        }
        // A command outside any operator is a call of its own.
        log.calls.push(("command", log.events.len()));
        log.events.push(command);
        Ok(())
    })
}

/// Runs an operator, and makes one call of all that it adds to a running timer.
#[inline]
pub(crate) fn as_one_call<T>(name: &'static str, body: impl FnOnce() -> T) -> T {
    let earlier = IS_RUNNING.get().then(|| LOG.read(|log| log.calls.len()));
    let outcome = body();
    if let Some(earlier) = earlier {
        LOG.change(|log| {
            log.calls.truncate(earlier + 1);
            log.calls.iter_mut().skip(earlier).for_each(|call| call.0 = name);
        });
    }
    outcome
}
