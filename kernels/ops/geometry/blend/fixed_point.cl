// Each axis's weights have WEIGHT_BITS bits of fraction. Two taps cannot overshoot, so they need no clamp.
INLINE void blend(const pixel_t *taps, const weight_t *wx, const weight_t *wy, PARAMETERS, pixel_t *out) {
    work_t total = square_sum(taps, wx, wy, (work_t)1 << (2 * WEIGHT_BITS - 1)) >> 2 * WEIGHT_BITS;
    *out = TAPS == 2 ? (pixel_t)total : TO_PIXEL(total);
}
