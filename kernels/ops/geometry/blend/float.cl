#define blend_row row_sum

INLINE pixel_t blend_column(const work_t *sums, const weight_t *wy) { return TO_PIXEL(column_sum(sums, wy, 0)); }
