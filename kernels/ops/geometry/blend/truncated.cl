// OpenCV's 8-bit linear resize cuts each row's sum and each product to 16 bits.

INLINE work_t blend_row(const pixel_t *taps, const weight_t *wx) { return row_sum(taps, wx) >> 4; }

INLINE pixel_t blend_column(const work_t *sums, const weight_t *wy) {
    // The upper product keeps its low bits, where nothing can carry out of them.
    return (sums[0] * wy[0] + (2 << 16) + (sums[1] * wy[1] & ~0xFFFF)) >> 18;
}
