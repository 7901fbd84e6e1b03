//! Waits awake for a short command. A CPU's driver sleeps at once, and waking takes longer than a small kernel.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::api::OwnedEvent;
use super::queue::Queue;
use crate::Result;

const POLLING_TIME: Duration = Duration::from_micros(40);
/// Polling takes a core from longer work, so after one try in vain this many waits sleep at once.
const WAITS_AFTER_MISS: u8 = 8;

#[derive(Default)]
pub(super) struct Poller {
    waits_to_skip: AtomicU8,
}

impl Poller {
    /// Call it once for each wait.
    pub fn is_worth_trying(&self) -> bool {
        self.waits_to_skip.fetch_update(Relaxed, Relaxed, |waits| waits.checked_sub(1)).is_err()
    }

    /// The command may use the host's memory, so it is waited for whatever fails before.
    pub fn wait(&self, queue: &Queue, command: &OwnedEvent) -> Result<()> {
        let (start, is_flushed) = (Instant::now(), queue.flush().is_ok());
        while is_flushed && command.is_done().is_ok_and(|is_done| !is_done) {
            if start.elapsed() > POLLING_TIME {
                self.waits_to_skip.store(WAITS_AFTER_MISS, Relaxed);
                break;
            }
            std::thread::yield_now();
        }
        command.wait()
    }
}
