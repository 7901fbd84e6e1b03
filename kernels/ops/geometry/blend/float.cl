INLINE void blend(const pixel_t *taps, const weight_t *wx, const weight_t *wy, PARAMETERS, pixel_t *out) {
    *out = TO_PIXEL(square_sum(taps, wx, wy, 0));
}
