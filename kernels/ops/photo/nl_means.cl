// Non-local means: a pixel becomes the mean of its search window, weighted by how alike the patches are. There are
// WEIGHTS tables, interleaved: one, or one for each channel. Totals are of the cells' type.

// The sums of the weights, then of the weighted pixels.
typedef struct {
    cell_t sums[SLOTS];
} totals_t;

typedef struct {
    // A cost's entry is `cost >> shift`, up to `last`, whose weights are 0.
    uint shift, last;
    // The channels of `dst`, and the first of those that are written.
    int dst_channels, first_channel;
} rules_t;

#define CONSUMER OUTPUT(dst), __global const uint *weights, rules_t rules, __global totals_t *earlier
#define PASS_CONSUMER PASS(dst), weights, rules, earlier

#define EACH_SLOT UNROLL for (int slot = 0; slot < SLOTS; slot++)

// Adds a pixel whose channel c is `value`.
#define WEIGH(totals, cost, value) \
    { \
        __global const uint *entry = weights + LESSER((uint)(cost) >> rules.shift, rules.last) * WEIGHTS; \
        UNROLL for (int c = 0; c < WEIGHTS; c++) totals.sums[c] += entry[c]; \
        UNROLL for (int c = 0; c < CHANNELS; c++) totals.sums[WEIGHTS + c] += (cell_t)entry[c % WEIGHTS] * (value); \
    }

INLINE void settle(CONSUMER, job_t job, int x, int y, totals_t totals) {
    __global totals_t *kept = earlier + ((long)y * job.cols + x);
    if (job.first_run > 0) EACH_SLOT totals.sums[slot] += kept->sums[slot];
    if (!job.is_last) {
        *kept = totals;
        return;
    }
    __global T *pixel = OUTPUT_ROW(T, dst, y) + x * rules.dst_channels + rules.first_channel;
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        cell_t weight = totals.sums[c % WEIGHTS];
        pixel[c] = (totals.sums[WEIGHTS + c] + weight / 2) / weight;
    }
}

#if CPU_SCHEDULE

INLINE void consume(CONSUMER, job_t job, int x, int y, const int16 *costs, __global const T *moving,
                    const long *offsets) {
    totals_t totals = {0};
    long plane = elements_to(job, 0, job.plane_rows);
    for (int run = 0, shift = first_shift(job, 0).x; run < job.runs; run++) {
        const int *cost = (const int *)(costs + run);
        __global const T *shifted = moving + offsets[run];
        long count = LESSER(job.shifts_across - shift, SHIFTS);
        for (long j = 0; j < count; j++) WEIGH(totals, cost[j], shifted[c * plane + j])
        shift = shift + SHIFTS < job.shifts_across ? shift + SHIFTS : 0;
    }
    settle(PASS_CONSUMER, job, x, y, totals);
}

#else

INLINE void summarise(CONSUMER, job_t job, sum_t costs[RUN][SHIFTS], __global const T *shifted, __local cell_t *cells) {
    uint pixels[CHANNELS][WORDS_FOR(T, RUN + SHIFTS - 1)];
    UNROLL for (int c = 0; c < CHANNELS; c++)
        LOAD_WORDS(T, pixels[c], WORDS_FOR(T, RUN + SHIFTS - 1), shifted + elements_to(job, 0, c * job.plane_rows));
    UNROLL for (int i = 0; i < RUN; i++) {
        totals_t totals = {0};
        UNROLL for (int j = 0; j < SHIFTS; j++) WEIGH(totals, costs[i][j], ELEMENT(T, pixels[c], i + j))
        EACH_SLOT CELL(cells, slot, i) = totals.sums[slot];
    }
}

INLINE void conclude(CONSUMER, job_t job, int x, int y, __local const cell_t *cells) {
    totals_t totals = {0};
    PRAGMA(unroll 8) for (int run = 0; run < job.runs; run++)
        EACH_SLOT totals.sums[slot] += CELL_OF_RUN(cells, slot, run);
    settle(PASS_CONSUMER, job, x, y, totals);
}

#endif
