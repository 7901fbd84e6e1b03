// Replaces each element of a matrix by the sum of its column down to it.

#if CPU_SCHEDULE

__kernel void scan_down(OUTPUT(sums), int rows, int cols) {
    const long left = get_global_id(0) * ACROSS, length = LESSER(cols - left, ACROSS);
    for (int y = 1; y < rows; y++) {
        __global T *above = OUTPUT_ROW(T, sums, y - 1) + left, *row = OUTPUT_ROW(T, sums, y) + left;
        VECTORIZE(16) for (long i = 0; i < length; i++) row[i] += above[i];
    }
}

#else

#define BATCH 8

// A group takes ACROSS columns, and its items a stretch of rows each: they add up their own, then continue the sums
// of those above.
__kernel void scan_down(OUTPUT(sums), int rows, int cols) {
    __local T cells[GROUP];
    const int lane = get_local_id(0), stretches = get_local_size(0) / ACROSS, stretch = lane / ACROSS;
    const int x = get_group_id(0) * ACROSS + lane % ACROSS, each = (rows + stretches - 1) / stretches;
    const int top = stretch * each, bottom = x < cols ? LESSER(top + each, rows) : 0;
    T sum = 0;
    IN_BATCHES(BATCH, y, top, bottom, 1) {
        T value = OUTPUT_ROW(T, sums, y)[x];
        sum += is_wanted ? value : 0;
    }
    cells[lane] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);
    sum = 0;
    for (int above = 0; above < stretch; above++) sum += cells[above * ACROSS + lane % ACROSS];
    for (int y = top; y < bottom; y += BATCH) {
        // The compiler cannot move a load above a store that might be to the same place.
        T values[BATCH];
        UNROLL for (int k = 0; k < BATCH; k++) values[k] = y + k < bottom ? OUTPUT_ROW(T, sums, y + k)[x] : 0;
        UNROLL for (int k = 0; k < BATCH; k++) if (y + k < bottom) OUTPUT_ROW(T, sums, y + k)[x] = sum += values[k];
    }
}

#endif
