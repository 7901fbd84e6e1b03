INLINE work_t accumulate(work_t total, work_t value) { return total + value; }
INLINE work_t accumulate_square(work_t total, work_t value) { return fma(value, value, total); }
INLINE work_t accumulate_product(work_t total, work_t a, work_t b) { return fma(a, b, total); }

INLINE work_t accumulate_weighted(work_t average, work_t value, work_t alpha, work_t one_less_alpha) {
    return fma(average, one_less_alpha, value * alpha);
}
