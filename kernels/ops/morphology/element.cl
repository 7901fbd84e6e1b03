// For the footprint engine.

#define TOTALS 1
// In a stencil on a GPU, an absent tap is pushed out of range: adding and comparing is one instruction there.
#if defined(SKIPS_ZERO_WEIGHTS) && !CPU_SCHEDULE && !SRC_IS_FLOAT
#define ZERO_WEIGHT_ADDS_NOTHING 1
#else
#define ZERO_WEIGHT_ADDS_NOTHING 0
#endif

INLINE void start(work_t *extremum) { *extremum = IDENTITY; }

INLINE void add_tap(work_t *extremum, const work_t *pixel, const work_t *centre, work_t weight, work_t unused) {
    work_t value = *pixel, so_far = *extremum;
    if (ZERO_WEIGHT_ADDS_NOTHING) value += (1 - weight) * (ERODES ? 0x10000 : -0x10000);
    *extremum = COMBINE(value, so_far);
}

INLINE void finish(const work_t *extremum, const work_t *centre, work_t unused, dst_t *result) {
    *result = (dst_t)*extremum;
}
