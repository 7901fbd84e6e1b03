// A CPU's thin product of two sets of rows, as one dot product after another.

// Sums that do not wait for each other.
#define CHAINS 4

INLINE T dot_product(__global const T *a, __global const T *b, int length) {
    run_t sums[CHAINS];
    UNROLL for (int n = 0; n < CHAINS; n++) sums[n] = 0;
    int k = 0;
    for (; k + CHAINS * RUN <= length; k += CHAINS * RUN) {
        UNROLL for (int n = 0; n < CHAINS; n++)
            sums[n] = with_term(sums[n], UNALIGNED_AT(run_t, a + k + n * RUN), UNALIGNED_AT(run_t, b + k + n * RUN));
    }
    UNROLL for (int n = 1; n < CHAINS; n++) sums[0] += sums[n];
    for (; k + RUN <= length; k += RUN)
        sums[0] = with_term(sums[0], UNALIGNED_AT(run_t, a + k), UNALIGNED_AT(run_t, b + k));
    T lanes[RUN];
    STORE_LANES(sums[0], lanes);
    UNROLL for (int width = RUN / 2; width > 0; width /= 2)
        UNROLL for (int lane = 0; lane < width; lane++) lanes[lane] += lanes[lane + width];
    T rest = 0;
    for (; k < length; k++) rest += a[k] * b[k];
    return lanes[0] + rest;
}

// A work-item takes one slice of the terms for up to RUN lines of each matrix.
__kernel void gemm_dots(LINES(a), LINES(b), RESULT, int length, int slice_length, int2 tiles) {
    const int3 tile = tile_of_group(tiles);
    const int left = tile.x * RUN, top = tile.y * RUN, begin = tile.z * slice_length;
    const int cols = LESSER(b_count - left, RUN), rows = LESSER(a_count - top, RUN);
    const int terms = LESSER(length - begin, slice_length);
    for (int row = top; row < top + rows; row++) {
        T sums[RUN] = {0};
        for (int col = 0; col < cols; col++)
            sums[col] = dot_product(PLACE(a, row, begin), PLACE(b, left + col, begin), terms);
        put_sums(PASS_RESULT, (long)tile.z * a_count + row, left, b_count, LOAD_LANES(sums), true);
    }
}
