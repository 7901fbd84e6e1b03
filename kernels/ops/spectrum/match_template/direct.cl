// Correlates each channel of an image with that of a small window, tap by tap.

#define WEIGHT(across, down) weights[((down) * window.x + (across)) * CHANNELS + channel]

#if CPU_SCHEDULE

// A work-item takes a row, this many pixels at a time.
#define RUN 64

INLINE void correlate_run(INPUT(src), __global const float *weights, int2 window, OUTPUT(dst), int left, int channel,
                          const int length) {
    const int y = get_global_id(1);
    float sums[RUN];
    for (int i = 0; i < length; i++) sums[i] = 0;
    for (int down = 0; down < window.y; down++)
        for (int across = 0; across < window.x; across++) {
            __global const SRC_T *pixels = INPUT_ROW(SRC_T, src, y + down) + (long)(left + across) * CHANNELS + channel;
            const float weight = WEIGHT(across, down);
            VECTORIZE(16) for (long i = 0; i < length; i++) sums[i] = fma(pixels[i * CHANNELS], weight, sums[i]);
        }
    for (int i = 0; i < length; i++) OUTPUT_ROW(float, dst, y)[(long)(left + i) * CHANNELS + channel] = sums[i];
}

__kernel void correlate_directly(INPUT(src), __global const float *weights, int2 window, OUTPUT(dst), int rows,
                                 int cols) {
    for (int left = 0; left < cols; left += RUN)
        for (int channel = 0; channel < CHANNELS; channel++) {
            if (cols < RUN) correlate_run(PASS(src), weights, window, PASS(dst), 0, channel, cols);
            else correlate_run(PASS(src), weights, window, PASS(dst), LESSER(left, cols - RUN), channel, RUN);
        }
}

#else

// A work-item takes ITEM_ROWS elements of a column, and the taps in runs down the window, which share their pixels.
#define ADD_RUN(length) \
    { \
        float pixels[ITEM_ROWS + length - 1]; \
        UNROLL for (int i = 0; i < ITEM_ROWS + length - 1; i++) \
            pixels[i] = *(__global const SRC_T *)(column + LESSER(down + i, last) * src_step); \
        UNROLL for (int tap = 0; tap < length; tap++) { \
            const float weight = WEIGHT(across, down + tap); \
            UNROLL for (int r = 0; r < ITEM_ROWS; r++) sums[r] = fma(pixels[r + tap], weight, sums[r]); \
        } \
        down += length; \
    }

__kernel void correlate_directly(INPUT(src), __global const float *restrict weights, int2 window, OUTPUT(dst), int rows,
                                 int cols) {
    const int element = get_global_id(0), top = get_global_id(1) * ITEM_ROWS, channel = element % CHANNELS;
    if (element >= cols * CHANNELS || top >= rows) return;
    const int last = rows + window.y - 2 - top;
    float sums[ITEM_ROWS];
    UNROLL for (int r = 0; r < ITEM_ROWS; r++) sums[r] = 0;
    for (int across = 0; across < window.x; across++) {
        __global const uchar *column = INPUT_ROW(uchar, src, top) + (element + across * CHANNELS) * sizeof(SRC_T);
        int down = 0;
        while (down + 8 <= window.y) ADD_RUN(8)
        if (window.y & 4) ADD_RUN(4)
        if (window.y & 2) ADD_RUN(2)
        if (window.y & 1) ADD_RUN(1)
    }
    UNROLL for (int r = 0; r < ITEM_ROWS; r++)
        if (top + r < rows) OUTPUT_ROW(float, dst, top + r)[element] = sums[r];
}

#endif
