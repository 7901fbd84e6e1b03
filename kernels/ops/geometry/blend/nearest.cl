INLINE pixel_t blend(const pixel_t *taps, const weight_t *wx, const weight_t *wy, PARAMETERS) {
    return taps[0];
}
