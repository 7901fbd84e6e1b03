// Picks each pixel's disparity from its blocks' costs. Shift 0 is the greatest disparity.

// The cost of a shift that does not exist.
#define NONE 0x3fffffff

// The best of a range of shifts: the first of least cost, its neighbours' costs, and the least cost further away.
// `last` is the cost of the range's last shift.
typedef struct {
    int shift, cost, before, after, rival, last;
} match_t;

typedef struct {
    int greatest_disparity, texture_threshold, uniqueness_ratio, texture_cols;
} rules_t;

// `textures`, `least_costs` and `fine` may be null. `disparities` has 4 bits of fraction and `fine` has 8.
#define CONSUMER \
    OUTPUT(disparities), OUTPUT(least_costs), OUTPUT(fine), __global const int *textures, rules_t rules, \
        __global match_t *earlier
#define PASS_CONSUMER PASS(disparities), PASS(least_costs), PASS(fine), textures, rules, earlier

// Joins two ranges. The second starts at shift `boundary`, which costs `boundary_cost`.
INLINE match_t joined(match_t first, match_t second, int boundary, int boundary_cost) {
    if (first.shift == boundary - 1) first.after = boundary_cost;
    if (second.shift == boundary) second.before = first.last;
    bool are_neighbours = second.shift - first.shift == 1;
    first.last = second.last;
    if (second.cost < first.cost) {
        second.rival = min(second.rival, are_neighbours ? min(first.rival, first.before) : first.cost);
        return second;
    }
    first.rival = min(first.rival, are_neighbours ? min(second.rival, second.after) : second.cost);
    return first;
}

// `match` counts its shift from this pass's first, which costs `first_cost`.
INLINE void settle(CONSUMER, job_t job, int x, int y, match_t match, int first_cost) {
    long pixel = (long)y * job.cols + x;
    match.shift += job.first_run * SHIFTS;
    if (job.first_run > 0) match = joined(earlier[pixel], match, job.first_run * SHIFTS, first_cost);
    if (!job.is_last) {
        earlier[pixel] = match;
        return;
    }
    bool is_flat = textures && textures[(long)y * rules.texture_cols + x] < rules.texture_threshold;
    bool is_ambiguous =
        rules.uniqueness_ratio > 0 && (match.rival - match.cost) * 100L <= (long)match.cost * rules.uniqueness_ratio;
    int disparity = (rules.greatest_disparity - match.shift) * 256;
    if (match.before != NONE && match.after != NONE)
        disparity += (match.after - match.before) * 128 / (max(match.before, match.after) - match.cost);
    if (is_flat || is_ambiguous) disparity = (rules.greatest_disparity - job.shifts_across) * 256;
    OUTPUT_ROW(short, disparities, y)[x] = (disparity + 15) >> 4;
    if (least_costs) OUTPUT_ROW(int, least_costs, y)[x] = match.cost;
    if (fine) OUTPUT_ROW(int, fine, y)[x] = disparity;
}

#define SETTLE(shift, rival) \
    match_t match = {shift, COST(shift), NONE, NONE, rival, COST(job.runs * SHIFTS - 1)}; \
    if (shift > 0) match.before = COST(shift - 1); \
    if (shift < job.runs * SHIFTS - 1) match.after = COST(shift + 1); \
    settle(PASS_CONSUMER, job, x, y, match, COST(0));

#if CPU_SCHEDULE

INLINE uint least_lane(uint16 lanes) {
    uint8 eight = LESSER(lanes.lo, UPPER_EIGHT(uint, lanes));
    uint4 four = LESSER(eight.lo, eight.hi);
    uint2 two = LESSER(four.lo, four.hi);
    return LESSER(two.x, two.y);
}

INLINE void consume(CONSUMER, job_t job, int x, int y, const int16 *costs, __global const T *moving,
                    const long *offsets) {
    // A cost has 23 bits, and a shift within a pass 9.
    const uint16 lanes = (uint16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    uint16 keys = UINT_MAX, rivals = NONE, shifts = lanes;
    for (int run = 0; run < job.runs; run++, shifts += SHIFTS) {
        uint16 key = as_uint16(costs[run]) << 9 | shifts;
        keys = LESSER(keys, key);
    }
    int shift = least_lane(keys) & 511;
    uint16 distances = lanes - (uint)(shift - 1);
    for (int run = 0; run < job.runs; run++, distances += SHIFTS) {
        uint16 lesser = LESSER(rivals, as_uint16(costs[run]));
        rivals = distances > 2 ? lesser : rivals;
    }
#define COST(shift) ((const int *)costs)[shift]
    SETTLE(shift, least_lane(rivals))
}

#else

// A pixel's cells are the costs of a run, then the least of them.
INLINE void summarise(CONSUMER, job_t job, sum_t costs[RUN][SHIFTS], __global const T *shifted, __local cell_t *cells) {
    UNROLL for (int i = 0; i < RUN; i++) {
        cell_t least = costs[i][0];
        UNROLL for (int j = 0; j < SHIFTS; j++) least = min(least, CELL(cells, j, i) = costs[i][j]);
        CELL(cells, SHIFTS, i) = least;
    }
}

INLINE void conclude(CONSUMER, job_t job, int x, int y, __local const cell_t *cells) {
    cell_t least = NONE, rival = NONE;
    int best_run = 0;
    PRAGMA(unroll 8) for (int run = 0; run < job.runs; run++) {
        cell_t cost = CELL_OF_RUN(cells, SHIFTS, run);
        best_run = cost < least ? run : best_run, least = min(least, cost);
    }
    int best_place = 0;
    UNROLL for (int j = SHIFTS - 1; j >= 0; j--) best_place = CELL_OF_RUN(cells, j, best_run) == least ? j : best_place;
    // The shift's neighbours lie in its own run and the nearer of those beside it.
    int shift = best_run * SHIFTS + best_place, near_run = best_run - (best_place < SHIFTS / 2);
    PRAGMA(unroll 8) for (int run = 0; run < job.runs; run++)
        rival = (uint)(run - near_run) > 1 ? min(rival, CELL_OF_RUN(cells, SHIFTS, run)) : rival;
    UNROLL for (int j = 0; j < 2 * SHIFTS; j++) {
        int run = near_run + j / SHIFTS;
        if ((uint)run < job.runs && (uint)(near_run * SHIFTS + j - shift + 1) > 2)
            rival = min(rival, CELL_OF_RUN(cells, j % SHIFTS, run));
    }
#define COST(shift) (int)CELL_OF_RUN(cells, (uint)(shift) % SHIFTS, (uint)(shift) / SHIFTS)
    SETTLE(shift, (int)rival)
}

#endif
