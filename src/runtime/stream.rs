//! Further queues of a context, the one that a thread's calls go to, and the one path by which commands are queued.

use std::borrow::Cow;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak};

use super::buffer::Access;
use super::context::Context;
use super::ordering::Uses;
use super::per_thread::per_thread;
use super::queue::{Marker, Queue};
use crate::error::{Result, require};

/// A line of work that may overlap the context's other work. Matrices pass between streams freely: a call waits on the
/// device for the earlier calls, in any stream, whose memory it conflicts with.
#[derive(Clone)]
pub struct Stream(Arc<Shared>);

pub(super) struct Shared {
    queue: Queue,
    context: Context,
}

/// A point in a stream's work.
#[derive(Clone)]
pub struct Event {
    marker: Marker,
    queue: Queue,
}

per_thread! {
    /// The streams that the thread has entered, the innermost last.
    static ENTERED: Vec<Stream> = Vec::new();
}

impl Stream {
    pub fn new(context: &Context) -> Result<Self> {
        Self::create(context, context.config().profile)
    }

    pub(super) fn create(context: &Context, is_profiled: bool) -> Result<Self> {
        let queue = context.create_queue(is_profiled)?;
        // What was queued before there were streams has left no notes, so each new one comes after all of it.
        context.0.has_streams.store(true, Ordering::SeqCst);
        queue.follow(&context.own_queue().mark()?)?;
        let stream = Self(Arc::new(Shared { queue, context: context.clone() }));
        let mut streams = context.0.streams.lock();
        streams.retain(|stream| stream.strong_count() > 0);
        streams.push(Arc::downgrade(&stream.0));
        Ok(stream)
    }

    /// Sends the calling thread's calls to this stream, and makes its context current, until `leave`.
    pub fn enter(&self) -> Result<()> {
        // Work that the thread leaves behind gets a marker, so that the stream waits for no more than it must.
        self.0.context.queue().mark_new_work()?;
        ENTERED.change(|entered| entered.push(self.clone()));
        Ok(())
    }

    /// Returns the calling thread to where it was before `enter`, and starts the work queued.
    pub fn leave(&self) -> Result<()> {
        require!(self.is_innermost(), "the stream is not the one that this thread entered last; it must be");
        ENTERED.change(Vec::pop);
        self.0.queue.mark_new_work()
    }

    /// Runs `calls` between `enter` and `leave`.
    pub fn run<T>(&self, calls: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.is_innermost() {
            return calls();
        }
        self.enter()?;
        let (outcome, left) = (calls(), self.leave());
        outcome.and_then(|value| left.map(|()| value))
    }

    pub fn finish(&self) -> Result<()> {
        self.0.queue.finish()
    }

    /// An event after the work queued so far.
    pub fn record(&self) -> Result<Event> {
        Ok(Event { marker: self.counted(Queue::mark)?, queue: self.0.queue.clone() })
    }

    /// Holds back the stream's later work until `event` has happened.
    pub fn wait_event(&self, event: &Event) -> Result<()> {
        require!(
            event.queue.belongs_to(self.0.context.raw()),
            "event is of another context; it must be of the stream's"
        );
        self.counted(|queue| queue.follow(&event.marker))
    }

    /// Queues a command that uses no memory, but counts towards the bound on queued work.
    fn counted<T>(&self, enqueue: impl FnOnce(&Queue) -> Result<T>) -> Result<T> {
        self.0.context.submit(&self.0.queue, || [], || enqueue(&self.0.queue))
    }

    pub(super) fn is_innermost(&self) -> bool {
        ENTERED.read(|entered| entered.last().is_some_and(|last| Arc::ptr_eq(&last.0, &self.0)))
    }

    pub(super) fn innermost_context() -> Option<Context> {
        ENTERED.read(|entered| entered.last().map(|stream| stream.0.context.clone()))
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        // Memory that the stream used then needs no wait.
        self.queue.finish_quietly();
    }
}

impl Event {
    pub fn wait(&self) -> Result<()> {
        self.queue.wait_for(&self.marker)
    }

    pub fn is_done(&self) -> Result<bool> {
        self.queue.report_fault().and_then(|()| self.marker.event.is_done())
    }
}

impl Context {
    #[inline]
    pub(super) fn has_streams(&self) -> bool {
        self.0.has_streams.load(Ordering::SeqCst)
    }

    /// The queue that the calling thread's calls go to: that of the stream it has entered, else the context's own.
    #[inline]
    pub fn queue(&self) -> Cow<'_, Queue> {
        let entered = |entered: &Vec<Stream>| {
            entered.iter().rfind(|stream| stream.0.context == *self).map(|stream| stream.0.queue.clone())
        };
        let stream_queue = self.has_streams().then(|| ENTERED.read(entered)).flatten();
        stream_queue.map_or(Cow::Borrowed(self.own_queue()), Cow::Owned)
    }

    /// A failure of one queue does not leave the others running.
    pub(super) fn finish_queues(&self) -> Result<()> {
        let streams: Vec<_> = self.0.streams.lock().iter().filter_map(Weak::upgrade).collect();
        streams.iter().map(|stream| stream.queue.finish()).fold(self.own_queue().finish(), Result::and)
    }

    /// Lets `enqueue` add commands to `queue`, after whatever conflicts with the memory that `uses` lists.
    #[inline]
    pub(super) fn submit<'a, T, Listed: IntoIterator<Item = (&'a Uses, Access)>>(
        &self,
        queue: &Queue,
        uses: impl Fn() -> Listed,
        enqueue: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        if self.has_streams() {
            uses().into_iter().try_for_each(|(uses, access)| uses.precede(queue, access))?;
        }
        let (outcome, number) = (enqueue(), queue.count());
        if self.has_streams() {
            uses().into_iter().for_each(|(uses, access)| uses.note(queue, access));
        }
        queue.throttle(number);
        outcome
    }
}
