// Union-find for many work-items at once. A parent is below its child, so a set's root is its least node whatever the
// order of the joins. In place of a parent, a root holds any value that is not below itself.

// Halving the path on the way keeps long chains shallow. A stale parent is still an ancestor.
INLINE uint find_root(volatile __global uint *parents, uint node) {
    uint child = 0;
    while (node != 0) {
        uint parent = SHARED_WORD(parents + node);
        if (parent >= node) break;
        if (child != 0) atomic_min(parents + child, parent);
        child = node;
        node = parent;
    }
    return node;
}

INLINE void join(volatile __global uint *parents, uint one, uint other) {
    while (one != other) {
        uint high = max(one, other), low = min(one, other);
        uint previous = atomic_min(parents + high, low);
        if (previous >= high) return;
        // It had a parent already, which now has to be joined instead.
        one = find_root(parents, previous);
        other = find_root(parents, low);
    }
}
