// A linear filter, for the separable engine.

INLINE work_t first_term(work_t value, work_t tap) { return value * tap; }

INLINE work_t next_term(work_t so_far, work_t value, work_t tap) {
#if WORK_IS_FLOAT
    return fma(value, tap, so_far);
#else
    return so_far + value * tap;
#endif
}
