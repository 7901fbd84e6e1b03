//! Streams, events and timers, for C.

use std::ffi::c_void;

use clvision_macros::{class, operator};

use super::mat::{download, upload};
use crate::Mat;
use crate::error::{Result, error};
use crate::ocl::{Context, Event, Stream, Timer};
use crate::runtime::Wait;

/// A line of work that may overlap its context's other work. Matrices pass between streams freely. The last release
/// waits for the stream.
#[class(only_c)]
impl Stream {}

/// A point in a stream's work.
#[class(only_c)]
impl Event {}

/// Measures the device time of one thread's calls.
#[class(only_c)]
impl Timer {}

/// A new stream of `context`, or of the current one if that is NULL.
#[operator(name = "Stream", only_c)]
pub fn stream_create(context: Option<&Context>) -> Result<Stream> {
    Stream::new(&context.cloned().map_or_else(Context::current, Ok)?)
}

/// Sends the calling thread's calls to `stream`, and makes its context current, until `clv_stream_leave`.
#[operator(name = "Stream", only_c)]
pub fn stream_enter(stream: &Stream) -> Result<()> {
    stream.enter()
}

/// Returns the calling thread to where it was before it entered `stream`, and starts the work queued.
#[operator(name = "Stream", only_c)]
pub fn stream_leave(stream: &Stream) -> Result<()> {
    stream.leave()
}

/// As `clv_mat_upload`, in `stream`. With pinned `data` it returns at once, and `data` must not change until the stream
/// has come that far.
#[operator(name = "upload", only_c)]
pub unsafe fn stream_upload(stream: &Stream, mat: &Mat, data: *const c_void, step: usize) -> Result<()> {
    // SAFETY: C's promise that `data` covers the rows until then.
    stream.run(|| unsafe { upload(mat, data, step, Wait::No) })
}

/// As `clv_mat_download`, in `stream`. With pinned `data` it returns at once, and the pixels are there when the stream
/// has come that far.
#[operator(name = "download", only_c)]
pub unsafe fn stream_download(stream: &Stream, mat: &Mat, data: *mut c_void, step: usize) -> Result<()> {
    // SAFETY: C's promise that `data` covers the rows until then.
    stream.run(|| unsafe { download(mat, data, step, Wait::No) })
}

/// Waits for all the work in `stream`.
#[operator(name = "Stream", only_c)]
pub fn stream_finish(stream: &Stream) -> Result<()> {
    stream.finish()
}

/// An event after the work queued so far.
#[operator(name = "Stream", only_c)]
pub fn stream_record(stream: &Stream) -> Result<Event> {
    stream.record()
}

/// Holds back the later work of `stream` until `event` has happened. The host does not wait.
#[operator(name = "Stream", only_c)]
pub fn stream_wait_event(stream: &Stream, event: &Event) -> Result<()> {
    stream.wait_event(event)
}

/// Waits until `event` has happened.
#[operator(name = "Event", only_c)]
pub fn event_wait(event: &Event) -> Result<()> {
    event.wait()
}

/// Whether `event` has happened.
#[operator(name = "Event", only_c)]
pub fn event_is_done(event: &Event) -> Result<bool> {
    event.is_done()
}

/// A timer for the current context.
#[operator(name = "Timer", only_c)]
pub fn timer_create() -> Result<Timer> {
    Timer::new(&Context::current()?)
}

/// Starts to time the calling thread's calls, which go to a stream of the timer's own.
#[operator(name = "Timer", only_c)]
pub fn timer_start(timer: &mut Timer) -> Result<()> {
    timer.start()
}

/// Stops the timer, on the thread that started it, and waits for the calls.
#[operator(name = "Timer", only_c)]
pub fn timer_stop(timer: &mut Timer) -> Result<()> {
    timer.stop()
}

/// How many calls gave the device work between the last start and stop.
#[operator(name = "Timer", only_c)]
pub fn timer_call_count(timer: &mut Timer) -> Result<usize> {
    Ok(timer.calls().len())
}

/// The device time of one of those calls, and as the result its name.
#[operator(name = "Timer", only_c)]
pub fn timer_call(timer: &mut Timer, index: usize, nanoseconds: &mut i64) -> Result<String> {
    let calls = timer.calls();
    let call = calls
        .get(index)
        .ok_or_else(|| error!(InvalidArgument, "index is {index}; it must be below {}", calls.len()))?;
    *nanoseconds = call.nanoseconds as i64;
    Ok(call.name.to_owned())
}
