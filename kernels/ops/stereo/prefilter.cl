// StereoBM's prefilters. `dst` is a patch of the filtered image that starts at `corner` and repeats the image's edge.
// With `texture`, that gets each value's distance from the cap, which stands for no response.

#define PARAMETERS INPUT(src), int rows, int cols, __global const int *box_sums, int cap, int2 gains
#define PASS_PARAMETERS PASS(src), rows, cols, box_sums, cap, gains

// `left` and `right` are the columns beside x, or x itself at the image's edge.
INLINE int filtered(PARAMETERS, long left, long x, long right, int y) {
    __global const uchar *level = INPUT_ROW(uchar, src, y);
#if IS_NORMALIZED
    int above = INPUT_ROW(uchar, src, GREATER(y - 1, 0))[x], below = INPUT_ROW(uchar, src, LESSER(y + 1, rows - 1))[x];
    int cross = 4 * level[x] + level[left] + level[right] + above + below;
    int response = (cross * gains.x - box_sums[(long)y * cols + x] * gains.y) >> 10;
#else
    __global const uchar *above = INPUT_ROW(uchar, src, y > 0 ? y - 1 : 1);
    __global const uchar *below = INPUT_ROW(uchar, src, y < rows - 1 ? y + 1 : y - 1);
    int slope = above[right] - above[left] + 2 * (level[right] - level[left]) + below[right] - below[left];
    // OpenCV filters rows in pairs, and so leaves out the last of an odd number.
    int response = right - left == 2 && y < (rows & ~1) ? slope : 0;
#endif
    return CLAMPED(response, -cap, cap) + cap;
}

// A work-item takes RUN pixels of a row. The patch is a whole number of runs wide.
__kernel void prefilter(PARAMETERS, __global uchar *dst, __global uchar *texture, int dst_rows, int dst_cols,
                        int2 corner) {
    int column = get_global_id(0) * RUN, row = get_global_id(1);
    if (column >= dst_cols || row >= dst_rows) return;
    int first = corner.x + column, y = CLAMPED(corner.y + row, 0, rows - 1);
    uchar values[RUN];
    if (first > 0 && first + RUN < cols) {
        long one = CPU_SCHEDULE ? opaque(1) : 1;
        VECTORIZE(32) for (long i = 0; i < RUN; i++)
            values[i] = filtered(PASS_PARAMETERS, first + i - one, first + i, first + i + one, y);
    } else {
        for (int i = 0; i < RUN; i++) {
            int x = CLAMPED(first + i, 0, cols - 1);
            values[i] = filtered(PASS_PARAMETERS, GREATER(x - 1, 0), x, LESSER(x + 1, cols - 1), y);
        }
    }
    long place = (long)row * dst_cols + column;
    for (int i = 0; i < RUN; i++) dst[place + i] = values[i];
    if (texture)
        for (int i = 0; i < RUN; i++) texture[place + i] = GREATER(values[i] - cap, cap - values[i]);
}
