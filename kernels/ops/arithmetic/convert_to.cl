INLINE work_t scale_and_shift(work_t value, work_t alpha, work_t beta) { return work_fma(value, alpha, beta); }
INLINE work_t scaled_magnitude(work_t value, work_t alpha, work_t beta) { return fabs(fma(value, alpha, beta)); }
