INLINE result_t is_equal(work_t a, work_t b) { return a == b ? 255 : 0; }
INLINE result_t is_unequal(work_t a, work_t b) { return a != b ? 255 : 0; }
INLINE result_t is_less(work_t a, work_t b) { return a < b ? 255 : 0; }
INLINE result_t is_at_most(work_t a, work_t b) { return a <= b ? 255 : 0; }
INLINE result_t is_within(work_t value, work_t low, work_t high) { return (low <= value) & (value <= high) ? 255 : 0; }
INLINE result_t is_outside(work_t value, work_t low, work_t high) { return ~is_within(value, low, high); }

#ifdef CHANNELS
INLINE void in_range(const work_t *pixel, const work_t *low, const work_t *high, result_t *dst) {
    bool is_inside = true;
    UNROLL for (int c = 0; c < CHANNELS; c++) is_inside &= (low[c] <= pixel[c]) & (pixel[c] <= high[c]);
    *dst = is_inside ? 255 : 0;
}
#endif
