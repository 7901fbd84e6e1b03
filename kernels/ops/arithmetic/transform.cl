// Up to 4 channels each way, the matrix arrives by value, as its columns.
INLINE void transform(const work_t *src, const work_t *first, const work_t *second, const work_t *third,
                      const work_t *fourth, const work_t *shift, result_t *dst) {
    UNROLL for (int row = 0; row < DST_CHANNELS; row++) {
        const work_t factors[4] = {first[row], second[row], third[row], fourth[row]};
        dst[row] = shift[row];
        UNROLL for (int c = 0; c < LESSER(SRC_CHANNELS, 4); c++) dst[row] = work_fma(src[c], factors[c], dst[row]);
    }
}

// Each row of `matrix` ends in its shift.
INLINE void transform_by_table(const work_t *src, __global const work_t *matrix, result_t *dst) {
    UNROLL for (int row = 0; row < DST_CHANNELS; row++) {
        __global const work_t *factors = matrix + row * (SRC_CHANNELS + 1);
        dst[row] = factors[SRC_CHANNELS];
        UNROLL for (int c = 0; c < SRC_CHANNELS; c++) dst[row] = work_fma(src[c], factors[c], dst[row]);
    }
}
