//! A bounded map that forgets the entry unused for longest.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use parking_lot::Mutex;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Keys are byte strings, so a look-up borrows its key and allocates nothing.
pub(super) struct Lru<V> {
    capacity: usize,
    state: Mutex<State<V>>,
}

struct State<V> {
    entries: HashMap<Box<[u8]>, Entry<V>, BuildHasherDefault<BytesHasher>>,
    clock: u64,
    weight: usize,
}

struct Entry<V> {
    value: V,
    weight: usize,
    last_used: u64,
}

impl<V: Clone> Lru<V> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, state: Mutex::new(State { entries: HashMap::default(), clock: 0, weight: 0 }) }
    }

    pub fn get(&self, key: &[u8]) -> Option<V> {
        let state = &mut *self.state.lock();
        let entry = state.entries.get_mut(key)?;
        state.clock += 1;
        entry.last_used = state.clock;
        Some(entry.value.clone())
    }

    /// Stores `value` unless another thread was first, and returns the one stored.
    pub fn insert(&self, key: &[u8], value: V, weight: usize) -> V {
        // Declared before the lock, so that the driver releases evicted objects after it.
        let mut evicted = Vec::new();
        let state = &mut *self.state.lock();
        if let Some(first) = state.entries.get(key) {
            return first.value.clone();
        }
        while state.weight.saturating_add(weight) > self.capacity {
            let oldest = state.entries.iter().min_by_key(|(_, entry)| entry.last_used).map(|(key, _)| key.clone());
            let Some(entry) = oldest.and_then(|key| state.entries.remove(&key)) else { break };
            state.weight -= entry.weight;
            evicted.push(entry);
        }
        state.clock += 1;
        state.weight += weight;
        state.entries.insert(key.into(), Entry { value: value.clone(), weight, last_used: state.clock });
        value
    }

    pub fn clear(&self) {
        let mut state = self.state.lock();
        let entries = std::mem::take(&mut state.entries);
        state.weight = 0;
        drop(state);
        drop(entries);
    }
}

#[derive(Default)]
struct BytesHasher(u64);

impl Hasher for BytesHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = xxh3_64_with_seed(bytes, self.0);
    }

    // The length prefix of a slice adds nothing to the hash of its bytes.
    fn write_usize(&mut self, _: usize) {}

    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entry_unused_for_longest_goes_first() {
        let cache = Lru::new(2);
        cache.insert(b"a", 1, 1);
        cache.insert(b"b", 2, 1);
        assert_eq!(cache.get(b"a"), Some(1));
        cache.insert(b"c", 3, 1);
        assert_eq!([b"a", b"b", b"c"].map(|key| cache.get(key)), [Some(1), None, Some(3)]);
        assert_eq!(cache.insert(b"a", 9, 1), 1);
    }
}
