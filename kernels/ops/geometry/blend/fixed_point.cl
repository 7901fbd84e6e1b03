// Each axis's weights have WEIGHT_BITS bits of fraction.

#define blend_row row_sum

INLINE pixel_t blend_column(const work_t *sums, const weight_t *wy) {
    work_t total = column_sum(sums, wy, (work_t)1 << (2 * WEIGHT_BITS - 1)) >> 2 * WEIGHT_BITS;
    // Two taps cannot overshoot.
    return TAPS == 2 ? (pixel_t)total : TO_PIXEL(total);
}
