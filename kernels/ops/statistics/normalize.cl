INLINE work_t normalized(work_t value, __global const work_t *factors) { return fma(value, factors[0], factors[1]); }
