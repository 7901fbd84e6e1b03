//! Orders the uses of memory that moves between a context's queues. Until it has a second one, nothing is noted.

use parking_lot::Mutex;
use smallvec::SmallVec;

use super::buffer::Access;
use super::queue::{Place, Queue};
use crate::Result;

/// The commands that a later use of some memory may have to wait for.
#[derive(Default)]
pub(super) struct Uses(Mutex<Latest>);

#[derive(Default)]
struct Latest {
    write: Option<Place>,
    /// At most one for each queue, all after the write.
    reads: SmallVec<[Place; 2]>,
}

impl Uses {
    fn conflicts(&self, access: Access) -> SmallVec<[Place; 3]> {
        let latest = self.0.lock();
        latest.write.iter().chain(latest.reads.iter().filter(|_| access != Access::Read)).cloned().collect()
    }

    /// Holds back the next command of `queue` until the uses that conflict with it are over.
    pub fn precede(&self, queue: &Queue, access: Access) -> Result<()> {
        self.conflicts(access).iter().try_for_each(|place| queue.follow_place(place))
    }

    /// Notes that the latest command of `queue` used the memory.
    pub fn note(&self, queue: &Queue, access: Access) {
        let (place, mut latest) = (queue.place(), self.0.lock());
        if access == Access::Read {
            latest.reads.retain(|read| read.holds_back(queue));
            latest.reads.push(place);
        } else {
            *latest = Latest { write: Some(place), reads: SmallVec::new() };
        }
    }

    /// Whether `queue` can write the memory without waiting for another.
    pub fn is_free_for(&self, queue: &Queue) -> bool {
        !self.conflicts(Access::Write).iter().any(|place| place.holds_back(queue))
    }

    /// Waits on the host for all the uses, even if one has failed.
    pub fn wait(&self) -> Result<()> {
        self.conflicts(Access::Write).iter().map(Place::wait).fold(Ok(()), Result::and)
    }
}
