// A linear filter, for the footprint engine.

#define TOTALS 1
// Zero times NaN or infinity is NaN.
#define ZERO_WEIGHT_ADDS_NOTHING !SRC_IS_FLOAT

INLINE void start(work_t *sum) { *sum = 0; }

INLINE void add_tap(work_t *sum, const work_t *pixel, const work_t *centre, work_t weight, work_t delta) {
    *sum = next_term(*sum, *pixel, weight);
}

INLINE void finish(const work_t *sum, const work_t *centre, work_t delta, dst_t *result) {
    *result = TO_DST(*sum + delta);
}
