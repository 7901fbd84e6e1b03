// For the footprint engine.

#define TOTALS 1
#define ZERO_WEIGHT_ADDS_NOTHING 0

INLINE void start(work_t *extremum) { *extremum = IDENTITY; }

INLINE void add_tap(work_t *extremum, const work_t *pixel, const work_t *centre, work_t weight, work_t unused) {
    work_t value = *pixel, so_far = *extremum;
    *extremum = COMBINE(value, so_far);
}

INLINE void finish(const work_t *extremum, const work_t *centre, work_t unused, dst_t *result) {
    *result = (dst_t)*extremum;
}
