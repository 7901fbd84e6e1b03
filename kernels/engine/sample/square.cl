// A blend that is a step along each row and then one down the results.
INLINE pixel_t blend(const pixel_t *taps, const weight_t *wx, const weight_t *wy, PARAMETERS) {
    work_t sums[TAPS];
    UNROLL for (int r = 0; r < TAPS; r++) sums[r] = blend_row(taps + r * TAPS, wx);
    return blend_column(sums, wy);
}
