// For each output channel, a choice is a channel of `src`, ZERO or KEEP.
INLINE work_t chosen(const work_t *src, work_t old, work_t choice) {
    work_t value = choice == ZERO ? 0 : old;
    UNROLL for (int c = 0; c < SRC_CHANNELS; c++) {
        work_t candidate = src[c];
        value = choice == c ? candidate : value;
    }
    return value;
}

INLINE void pick_some(const work_t *src, work_t first, work_t second, work_t third, work_t fourth, const work_t *old,
                      result_t *dst) {
    const work_t choices[4] = {first, second, third, fourth};
    UNROLL for (int c = 0; c < DST_CHANNELS; c++) dst[c] = chosen(src, old[c], choices[c]);
}

INLINE void pick_all(const work_t *src, work_t first, work_t second, work_t third, work_t fourth, result_t *dst) {
    const work_t zeros[4] = {0};
    pick_some(src, first, second, third, fourth, zeros, dst);
}
