// The progressive transform, with the points dealt into rounds instead of taken one by one. In each round:
//
//   vote    takes back the votes of the last round's segments, casts the round's, and finds each voter's best line
//   claim   walks from each voter whose line has enough votes, and claims the pixels that it meets
//   take    walks again over the pixels that each one won, and removes them
//
// A pixel goes to the claim of highest rank, so nothing depends on the order in which groups run.

// A round has `per_round` slots. For each slot, `queue` has its point and `best` its line's votes and angle. For each
// pixel, `owners` has 0 if it is not set or else the highest claim, and `slots` has its slot.
#define ROUNDS \
    __global uint *queue, __global uint *best, __global const float2 *normals, int per_round, int round
#define PLANES __global uint *owners, __global uint *slots, int rows, int cols

#define UNCLAIMED 1
#define PIXEL_OF(point) (((point) >> 16) * cols + ((point) & 0xffff))

INLINE uint scrambled(uint value) {
    value *= 0x9e3779b9;
    return (value ^ value >> 15) * 0x85ebca6b >> 8;
}

// Deals each `rounds` points in a row to different rounds, from a random one on. `round` is the one after the last.
__kernel void deal_points(ROUNDS, PLANES, __global const uint *points, int count, __global uint *dropped_counts) {
    const uint rounds = round;
    EACH_INDEX(slot, rounds * per_round) {
        const uint turn = (uint)slot % per_round;
        const uint index = turn * rounds + ((uint)slot / per_round + scrambled(turn)) % rounds;
        const uint point = index < count ? points[index] : NO_POINT;
        queue[slot] = point, best[slot] = 0;
        if (point != NO_POINT) owners[PIXEL_OF(point)] = UNCLAIMED, slots[PIXEL_OF(point)] = slot;
        if (slot < rounds) dropped_counts[slot] = 0;
    }
}

INLINE void propose(__global uint *best, int votes, int angle, int threshold) {
    const uint line = (uint)LESSER(votes, 0xffff) << 16 | (0xffff - angle);
    // A CPU's atomics are slow, and a GPU would wait for the load.
    if (votes >= threshold && (!CPU_SCHEDULE || SHARED_WORD(best) < line)) atomic_max(best, line);
}

__kernel void vote(ACCUMULATOR, ROUNDS, __global const uint *dropped, __global const uint *dropped_counts,
                   int threshold) {
    const int angle = get_group_id(0), dropped_count = round > 0 ? dropped_counts[round - 1] : 0;
    const float2 normal = normals[angle];
    const int2 reached = reached_bins(rows, cols, normal, zero, bins);
    __global int *row = OUTPUT_ROW(int, votes, angle);
    queue += round * per_round, best += round * per_round;
    for (int start = reached.x; start < reached.y; start += window_bins) {
        const int width = LESSER(window_bins, reached.y - start);
        EACH_LANE(bin, CLEARED_BINS(width)) window[bin] = round > 0 && bin < width ? row[start + bin] : 0;
        GROUP_BARRIER();
        EACH_VOTE(dropped, dropped_count, normal, zero - start, width, GROUP_ADD(window + bin, -1))
        EACH_VOTE(queue, per_round, normal, zero - start, width, GROUP_INCREMENT(window + bin))
        GROUP_BARRIER();
        EACH_VOTE(queue, per_round, normal, zero - start, width,
                  propose(best + index, bin < width ? window[bin] : 0, angle, threshold))
        EACH_LANE(bin, width) row[start + bin] = window[bin];
        GROUP_BARRIER();
    }
}

// A walk from a pixel's centre, in 65536ths of a pixel. Each step moves one whole pixel along the longer axis.
typedef struct {
    int2 start, step;
    // The claim that it makes, which is above those of earlier rounds and differs from the others of its own.
    uint rank;
} walk_t;

INLINE walk_t walk_of(ROUNDS, uint turn, uint point) {
    const float2 normal = normals[0xffff - (best[round * per_round + turn] & 0xffff)];
    const float2 along = (float2)(-normal.y, normal.x) * 65536 / fmax(fabs(normal.x), fabs(normal.y));
    const int bits = last_set(per_round) + 1;
    return (walk_t){(int2)(point & 0xffff, point >> 16) * 65536 + 32768, convert_int2_rte(along),
                    (round + 1) << bits | turn * 0x9e3779b9 & bits_below(bits)};
}

INLINE uint point_on(walk_t walk, int steps, int rows, int cols) {
    const uint2 place = (as_uint2(walk.start) + as_uint2(walk.step) * (uint)steps) >> 16;
    return place.x < cols && place.y < rows ? point_at(place.x, place.y) : NO_POINT;
}

// Whether a point is a set pixel or, with `must_own`, one that the walk has won.
INLINE bool is_met(walk_t walk, uint point, __global uint *owners, int cols, bool must_own) {
    const uint owner = point == NO_POINT ? 0 : SHARED_WORD(owners + PIXEL_OF(point));
    return must_own ? owner == walk.rank : owner != 0;
}

// How many steps a walk gets, backward and forward, before a gap of more than `gap` pixels.
#if CPU_SCHEDULE

#define WORDS 1

INLINE int2 reach_of(walk_t walk, PLANES, int gap, bool must_own, __local uint *met) {
    int last[2] = {0, 0};
    for (int way = 0; way < 2; way++) {
        for (int steps = 1; steps - last[way] - 1 <= gap; steps++) {
            const uint point = point_on(walk, way ? steps : -steps, rows, cols);
            if (point == NO_POINT) break;
            last[way] = is_met(walk, point, owners, cols, must_own) ? steps : last[way];
        }
    }
    return (int2)(last[0], last[1]);
}

#else

#define WORDS 8

// The group looks at a stretch each way at once, a short one first, and then every item reads the bits.
INLINE int2 reach_of(walk_t walk, PLANES, int gap, bool must_own, __local uint *met) {
    int last[2] = {0, 0};
    bool goes_on[2] = {true, true};
    for (int first = 1, words = 1; goes_on[0] || goes_on[1]; first += 32 * words, words = WORDS) {
        EACH_LANE(w, 2 * WORDS) met[w] = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        EACH_LANE(item, 64) {
            const int way = item / 32, bit = item % 32;
            bool hits[WORDS];
            UNROLL for (int w = 0; w < WORDS; w++) {
                const int steps = first + 32 * w + bit;
                const bool is_wanted = w < words && (way ? goes_on[1] : goes_on[0]);
                const uint point = is_wanted ? point_on(walk, way ? steps : -steps, rows, cols) : NO_POINT;
                hits[w] = is_met(walk, point, owners, cols, must_own);
            }
            UNROLL for (int w = 0; w < WORDS; w++) if (hits[w]) atomic_or(met + way * WORDS + w, 1u << bit);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        UNROLL for (int way = 0; way < 2; way++) {
            for (int w = 0; w < words; w++) {
                const int base = first + 32 * w;
                // Run by run: the sum clears the lowest run and sets the bit after it.
                for (uint rest = met[way * WORDS + w]; rest && base + first_set(rest) - last[way] - 1 <= gap;) {
                    const uint carried = rest + lowest_bit(rest);
                    last[way] = base + last_set(rest & ~carried), rest &= carried;
                }
            }
            const int next = first + 32 * words;
            goes_on[way] &= next - last[way] - 1 <= gap && point_on(walk, way ? next : -next, rows, cols) != NO_POINT;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    return (int2)(last[0], last[1]);
}

#endif

// A GPU's group takes one slot, and a CPU's a block of them.
#if CPU_SCHEDULE
#define EACH_TURN(turn) EACH_INDEX(turn, per_round)
#else
#define EACH_TURN(turn) for (int turn = get_group_id(0); turn < per_round; turn = per_round)
#endif

#define PASS_ROUNDS queue, best, normals, per_round, round
#define EACH_STEP(point, walk, reach) \
    for (int steps_ = get_local_id(0) - (reach).x, point; \
         point = point_on(walk, steps_, rows, cols), steps_ <= (reach).y; steps_ += get_local_size(0))

__kernel void claim(ROUNDS, PLANES, int gap) {
    __local uint met[2 * WORDS];
    EACH_TURN(turn) {
        if (best[round * per_round + turn] == 0) continue;
        const walk_t walk = walk_of(PASS_ROUNDS, turn, queue[round * per_round + turn]);
        const int2 reach = reach_of(walk, owners, slots, rows, cols, gap, false, met);
        EACH_STEP(point, walk, reach) {
            const uint owner = SHARED_WORD(owners + PIXEL_OF(point));
            if (owner != 0 && owner < walk.rank) atomic_max(owners + PIXEL_OF(point), walk.rank);
        }
    }
}

// As in OpenCV, only a segment that is long enough takes back its pixels' votes, cast or not.
__kernel void take(ROUNDS, PLANES, int gap, int least_length, __global uint *dropped, __global uint *dropped_counts,
                   __global uint2 *segments) {
    __local uint met[2 * WORDS];
    EACH_TURN(turn) {
        const uint slot = round * per_round + turn, seed = queue[slot];
        if (get_local_id(0) == 0) segments[slot] = NO_POINT;
        if (best[slot] == 0) continue;
        const walk_t walk = walk_of(PASS_ROUNDS, turn, seed);
        if (!is_met(walk, seed, owners, cols, true)) continue;
        const int2 reach = reach_of(walk, owners, slots, rows, cols, gap, true, met);
        const bool is_long = reach.x + reach.y >= least_length;
        GROUP_BARRIER();
        EACH_STEP(point, walk, reach) {
            if (!is_met(walk, point, owners, cols, true)) continue;
            atomic_xchg(owners + PIXEL_OF(point), 0);
            if (slots[PIXEL_OF(point)] >= (round + 1) * per_round) queue[slots[PIXEL_OF(point)]] = NO_POINT;
            if (is_long) dropped[atomic_inc(dropped_counts + round)] = point;
        }
        if (is_long && get_local_id(0) == 0)
            segments[slot] = (uint2)(point_on(walk, reach.y, rows, cols), point_on(walk, -reach.x, rows, cols));
    }
}
