// OpenCV's 8-bit linear resize cuts each row's sum and each product to 16 bits.
INLINE void blend(const pixel_t *taps, const weight_t *wx, const weight_t *wy, PARAMETERS, pixel_t *out) {
    uint upper = row_sum(taps, wx) >> 4, lower = row_sum(taps + 2, wx) >> 4;
    *out = (((upper * wy[0] + (2 << 16)) >> 16) + (lower * wy[1] >> 16)) >> 2;
}
