// Takes sorted peaks in turn, unless one that was taken is too near. One group does it all, a batch at a time. A cell
// of `taken` is so small that it holds one corner, and so large that only 5x5 cells matter; an empty one is far away.

INLINE uint2 place_of(ulong key, uint cols) { return (uint2)(~(uint)key % cols, ~(uint)key / cols); }

// Negative if two places are too near.
INLINE float clearance(float2 one, float2 other, float least_squared) {
    float2 apart = one - other;
    return fma(apart.x, apart.x, fma(apart.y, apart.y, -least_squared));
}

#if !CPU_SCHEDULE

#define WORDS (GROUP / 32)

// Whether an item's corner is taken, given whether it is clear of the earlier batches. Each round settles the items
// whose stronger rivals are settled. Leaves a bit for each item that is taken in `accepted`.
INLINE bool settle_batch(float2 place, bool is_open, float least_squared, __local float2 *places,
                         __local uint *accepted, __local uint *settled) {
    const int lane = get_local_id(0), lanes = get_local_size(0);
    places[lane] = is_open ? place : (float2)(FAR_AWAY);
    for (int w = lane; w < WORDS; w += lanes) accepted[w] = 0, settled[w] = ~bits_below(lanes - 32 * w);
    barrier(CLK_LOCAL_MEM_FENCE);
    uint rivals[WORDS];
    UNROLL for (int w = 0; w < WORDS; w++) {
        rivals[w] = 0;
        if (is_open && 32 * w < lane) {
            UNROLL for (int i = 31; i >= 0; i--)
                rivals[w] = word_between(as_uint(clearance(place, places[32 * w + i], least_squared)), rivals[w], 31);
            rivals[w] &= bits_below(lane - 32 * w);
        }
    }
    bool is_taken = false, is_settled = false;
    uint beaten = !is_open, waiting = 0, all_settled = 0;
    UNROLL for (int w = 0; w < WORDS; w++) waiting |= rivals[w];
    while (all_settled != ~0u) {
        if (!is_settled && (beaten || !waiting)) {
            is_settled = true, is_taken = !beaten;
            atomic_or(settled + lane / 32, 1u << lane % 32);
            if (is_taken) atomic_or(accepted + lane / 32, 1u << lane % 32);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        waiting = 0, all_settled = ~0u;
        UNROLL for (int w = 0; w < WORDS; w++)
            beaten |= rivals[w] & accepted[w], waiting |= rivals[w] & ~settled[w], all_settled &= settled[w];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    return is_taken;
}

#endif

__kernel void spread_corners(__global const ulong *keys, uint count, uint cols, OUTPUT(taken), uint cell,
                             float least_squared, uint most, __global ulong *kept, __global uint *kept_count) {
    __local float2 places[GROUP];
    __local uint accepted[GROUP / 32 + 1], settled[GROUP / 32 + 1];
    const int lane = get_local_id(0);
    uint found = 0;
    ulong next_key = keys[LESSER(lane, count - 1)];
    for (uint first = 0; first < count && found < most; first += get_local_size(0)) {
        const ulong key = next_key;
        next_key = keys[LESSER(first + get_local_size(0) + lane, count - 1)];
        const uint2 pixel = place_of(key, cols), corner = pixel / cell;
        const float2 place = convert_float2(pixel);
        bool is_taken = first + lane < count;
        UNROLL for (int n = 0; n < 25; n++) {
            const float2 other = OUTPUT_ROW(float2, taken, corner.y + n / 5)[corner.x + n % 5];
            is_taken &= clearance(place, other, least_squared) >= 0;
        }
        uint rank = found;
#if CPU_SCHEDULE
        found += is_taken;
#else
        barrier(CLK_GLOBAL_MEM_FENCE);
        is_taken = settle_batch(place, is_taken, least_squared, places, accepted, settled);
        UNROLL for (int w = 0; w < WORDS; w++)
            found += COUNT_BITS(accepted[w]), rank += COUNT_BITS(accepted[w] & bits_below(lane - 32 * w));
#endif
        if (is_taken && rank < most) kept[rank] = key, OUTPUT_ROW(float2, taken, corner.y + 2)[corner.x + 2] = place;
        GROUP_BARRIER();
    }
    if (lane == 0) *kept_count = LESSER(found, most);
}

__kernel void write_corners(__global const ulong *keys, uint count, uint cols, OUTPUT(corners), OUTPUT(qualities)) {
    EACH_INDEX(index, count) {
        vstore2(convert_float2(place_of(keys[index], cols)), 0, OUTPUT_ROW(float, corners, index));
        if (qualities) *OUTPUT_ROW(uint, qualities, index) = ~keys[index] >> 32;
    }
}
