// The list of the windows that a launch accepts.

// A count, which goes on past the capacity, and then the hits in any order.
#define HITS __global uint *hits, int hit_capacity
#define HIT_FIELDS 5
#define ADD_HIT(part, x, y, score_bits) add_hit(hits, hit_capacity, part, x, y, score_bits)

INLINE void add_hit(HITS, int part, int x, int y, long score_bits) {
    uint index = atomic_inc(hits);
    if (index >= hit_capacity) return;
    __global uint *hit = hits + (size_t)(1 + index) * HIT_FIELDS;
    hit[0] = part, hit[1] = x, hit[2] = y, hit[3] = (uint)score_bits, hit[4] = (uint)(score_bits >> 32);
}
