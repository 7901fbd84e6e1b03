//! Idle allocations kept for reuse, within a limit.

use std::collections::VecDeque;

use parking_lot::Mutex;

/// Bounds the search, and the number of driver objects that tiny buffers can hold.
const MAX_IDLE_ITEMS: usize = 512;
const MAX_BUSY_ITEMS: usize = 16;
const SMALLEST_CLASS_BYTES: usize = 512;

pub(super) struct Pool<T> {
    limit_bytes: usize,
    idle: Mutex<Idle<T>>,
}

struct Idle<T> {
    /// Capacities and items, the most recently returned last.
    items: VecDeque<(usize, T)>,
    bytes: usize,
}

impl<T> Pool<T> {
    pub fn new(limit_bytes: usize) -> Self {
        Self { limit_bytes, idle: Mutex::new(Idle { items: VecDeque::new(), bytes: 0 }) }
    }

    /// The size to allocate for a request: at most an eighth more, so that near sizes share buffers. It is exact for
    /// what the pool would not keep, which also lets a simulator see every overrun when the pool is off.
    pub fn capacity_for(&self, bytes: usize) -> usize {
        let granule = (1usize << bytes.max(1).ilog2().saturating_sub(3)).max(SMALLEST_CLASS_BYTES);
        bytes.checked_next_multiple_of(granule).filter(|&rounded| rounded <= self.limit_bytes).unwrap_or(bytes)
    }

    /// The newest idle item of this capacity that `is_ready`, which is the likeliest to be in the device's cache. To
    /// wait for one would keep streams from overlapping, so the oldest of the others serves only once they are many.
    pub fn take(&self, capacity: usize, is_ready: impl Fn(&T) -> bool) -> Option<T> {
        let mut idle = self.idle.lock();
        let fitting = || idle.items.iter().enumerate().filter(|(_, item)| item.0 == capacity);
        let ready = fitting().rfind(|(_, item)| is_ready(&item.1));
        let (index, _) = ready.or_else(|| fitting().next().filter(|_| fitting().count() >= MAX_BUSY_ITEMS))?;
        idle.bytes -= capacity;
        idle.items.remove(index).map(|item| item.1)
    }

    pub fn put(&self, capacity: usize, item: T) {
        if capacity > self.limit_bytes {
            return;
        }
        // Declared before the lock, so that the driver frees them after it.
        let mut evicted = Vec::new();
        let mut idle = self.idle.lock();
        idle.items.push_back((capacity, item));
        idle.bytes += capacity;
        while idle.bytes > self.limit_bytes || idle.items.len() > MAX_IDLE_ITEMS {
            let Some(oldest) = idle.items.pop_front() else { break };
            idle.bytes -= oldest.0;
            evicted.push(oldest);
        }
    }

    pub fn purge(&self) {
        let all = std::mem::replace(&mut *self.idle.lock(), Idle { items: VecDeque::new(), bytes: 0 });
        drop(all);
    }

    pub fn idle_bytes(&self) -> usize {
        self.idle.lock().bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_items_leave_at_the_limit() {
        let pool = Pool::new(2048);
        for name in ["a", "b", "c"] {
            pool.put(1024, name);
        }
        pool.put(4096, "too large");
        assert_eq!(pool.idle_bytes(), 2048);
        assert_eq!([(); 3].map(|()| pool.take(1024, |_| true)), [Some("c"), Some("b"), None]);
    }

    #[test]
    fn rounding_wastes_at_most_an_eighth_and_nothing_when_off() {
        for bytes in [4097, 65_537, 6_220_800, 99_532_801] {
            assert!((bytes..=bytes + bytes / 8).contains(&Pool::<()>::new(1 << 30).capacity_for(bytes)));
            assert_eq!(Pool::<()>::new(0).capacity_for(bytes), bytes);
        }
    }
}
