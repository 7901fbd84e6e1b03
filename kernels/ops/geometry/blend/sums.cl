// Weighted sums along the rows of a square, and then down them.

INLINE work_t add_term(work_t so_far, work_t value, weight_t weight) {
#if PADDED && PIXEL_IS_FLOAT
    // A tap that only pads the square must not pass on a NaN.
    value = weight == 0 ? 0 : value;
#endif
#if WORK_IS_FLOAT
    return fma(value, (work_t)weight, so_far);
#else
    return so_far + value * weight;
#endif
}

// A GPU converts a byte to a float at a quarter of the speed of this.
INLINE work_t to_work(pixel_t value) {
    bool is_slow = WORK_IS_FLOAT && !CPU_DEVICE && sizeof(pixel_t) == 1;
    return is_slow ? (work_t)(as_float((uint)value | 0x4B000000u) - 8388608.0f) : (work_t)value;
}

INLINE work_t row_sum(const pixel_t *taps, const weight_t *wx) {
    work_t total = 0;
    UNROLL for (int t = 0; t < TAPS; t++) total = add_term(total, to_work(taps[t]), wx[t]);
    return total;
}

INLINE work_t column_sum(const work_t *sums, const weight_t *wy, work_t total) {
    UNROLL for (int r = 0; r < TAPS; r++) total = add_term(total, sums[r], wy[r]);
    return total;
}
