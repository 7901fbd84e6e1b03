// A match as one number: by rank, then by train index. In memory it is the index and then the rank.

INLINE ulong key_of(uint rank, uint index) { return upsample(rank, index); }
INLINE ulong no_match(uint none) { return key_of(none, UINT_MAX); }

// Two keys in rising order.
INLINE ulong2 least_two(ulong2 one, ulong2 other) {
    return (ulong2)(min(one.x, other.x), min(max(one.x, other.x), min(one.y, other.y)));
}
