// Running sums down the diagonals of an image that has a row of zeros above it and a column of zeros to its left, as
// `dst` has. Those that fall to the right leave out their last pixel, and are written; those that fall to the left are
// then added. Together they are the two upper edges of the triangle above a pixel.
// A work-item takes WIDTH diagonals, BATCH rows at a time, and a group keeps to the same rows.
__kernel void scan_diagonals(INPUT(src), int rows, int cols, int channels, OUTPUT(dst), int falls_right) {
    const long length = (long)(cols + 1) * channels, slope = falls_right ? channels : -channels;
    const long first = (long)get_global_id(0) * WIDTH - (falls_right ? (long)rows * channels : 0);
    const long low = first - get_local_id(0) * WIDTH, high = low + get_local_size(0) * WIDTH;
    const int top = GREATER(falls_right ? -high : low - length, 0L) / channels;
    const int bottom = LESSER((falls_right ? length - low : high) / channels, (long)rows);
    sum_t sums[WIDTH];
    for (int i = 0; i < WIDTH; i++) sums[i] = 0;
    for (int y = top; y <= bottom; y += BATCH) {
#if CPU_SCHEDULE
        const long start = first + y * slope, begin = GREATER(-start, 0L), end = LESSER(length - start, (long)WIDTH);
        const long pixels_begin = y > 0 ? GREATER(channels - start, begin) : end;
        __global const T *row = INPUT_ROW(T, src, y - 1) + start - channels;
        __global sum_t *out = OUTPUT_ROW(sum_t, dst, y) + start;
        if (falls_right) VECTORIZE(16) for (long i = begin; i < end; i++) out[i] = sums[i];
        VECTORIZE(16) for (long i = pixels_begin; i < end; i++) sums[i] += term_of(row[i]);
        if (!falls_right) VECTORIZE(16) for (long i = begin; i < end; i++) out[i] += sums[i];
#else
        sum_t terms[BATCH], olds[BATCH];
        UNROLL for (int k = 0; k < BATCH; k++) {
            const long at = first + (y + k) * slope;
            const bool is_inside = y + k <= rows && at >= 0 && at < length;
            const bool is_pixel = is_inside && y + k > 0 && at >= channels;
            terms[k] = is_pixel ? term_of(INPUT_ROW(T, src, y + k - 1)[at - channels]) : 0;
            olds[k] = is_inside && !falls_right ? OUTPUT_ROW(sum_t, dst, y + k)[at] : 0;
        }
        UNROLL for (int k = 0; k < BATCH; k++) {
            const long at = first + (y + k) * slope;
            const sum_t before = sums[0];
            sums[0] += terms[k];
            if (y + k <= rows && at >= 0 && at < length)
                OUTPUT_ROW(sum_t, dst, y + k)[at] = falls_right ? before : olds[k] + sums[0];
        }
#endif
    }
}
