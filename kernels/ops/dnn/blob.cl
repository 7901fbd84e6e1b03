// Fills a blob from up to SLOTS frames. An item takes ROWS rows of SPAN columns. It gathers a row's taps first, so that
// a CPU can do the arithmetic in vectors.

#define EACH(index, count) UNROLL for (int index = 0; index < (count); index++)
#define EACH_TAP(tap) EACH(tap, TAPS * TAPS)
#define SLOT_PARAMETER(n) __global const uchar *frame##n,
#define SLOT_CASE(n) \
    case n: pixels = frame##n; break;

typedef struct {
    float mean[4], scale[4], border[4];
} levels_t;

// Reads both values. A choice between two places of an array would keep it out of the registers.
INLINE float either(bool is_first, float first, float second) { return is_first ? first : second; }

// The channels of the scaled picture, from each tap's stored ones.
INLINE void blend_pixel(pixel_t taps[TAPS * TAPS][CHANNELS], const weight_t *wx, const weight_t *wy, float *values) {
#if IS_NV12
    EACH_TAP(t) put_yuv(taps[t][0], taps[t][1], taps[t][2], taps[t]);
#endif
    EACH(c, CHANNELS) {
#if TAPS == 1
        values[c] = taps[0][c];
#else
        pixel_t upper[2] = {taps[0][c], taps[1][c]}, lower[2] = {taps[2][c], taps[3][c]};
        work_t sums[2] = {blend_row(upper, wx), blend_row(lower, wx)};
        values[c] = blend_column(sums, wy);
#endif
    }
}

// `target` is the pixel's first channel.
INLINE void put_pixel(const float *values, const levels_t *levels, int swaps, __global BLOB_T *target, long plane) {
    EACH(c, CHANNELS) {
        float value = either(swaps, values[CHANNELS >= 3 && c % 2 == 0 ? 2 - c : c], values[c]);
        target[IS_PLANAR ? c * plane : c] = TO_BLOB((value - levels->mean[c]) * levels->scale[c]);
    }
}

__kernel void fill_blob(SLOTS(SLOT_PARAMETER) __global const frame_t *frames, __global uchar *blob, long blob_offset,
                        int rows, int cols, levels_t levels, int swaps) {
    int left = get_global_id(0) * SPAN, top = get_global_id(1) * ROWS, slot = get_group_id(2);
    if (left >= cols) return;
    __global const uchar *pixels = 0;
    switch (slot) { SLOTS(SLOT_CASE) }
    frame_t frame = frames[slot];
    int count = SPAN == 1 ? 1 : LESSER(cols - left, SPAN), xs[TAPS][SPAN], wxs[TAPS][SPAN];
    for (int i = 0; i < count; i++) {
        taps_t column = taps_at(frame.x, left + i, true);
        EACH(t, TAPS) xs[t][i] = column.at[t], wxs[t][i] = column.weights[t];
    }
    long plane = (long)rows * cols;
    int stride = IS_PLANAR ? 1 : CHANNELS;
    __global BLOB_T *first = (__global BLOB_T *)(blob + blob_offset) + slot * CHANNELS * plane + left * stride;
    for (int y = top; y < LESSER(top + ROWS, rows); y++) {
        __global BLOB_T *target = first + (long)y * (cols * stride);
        if (!covers(frame.y, y) || (SPAN == 1 && !covers(frame.x, left))) {
            VECTORIZE(16) for (int i = 0; i < count; i++)
                put_pixel(levels.border, &levels, swaps, target + i * stride, plane);
            continue;
        }
        taps_t row = taps_at(frame.y, y, false);
        pixel_t gathered[TAPS * TAPS][CHANNELS][SPAN];
        EACH_TAP(t) for (int i = 0; i < count; i++)
            EACH(c, CHANNELS) gathered[t][c][i] = stored(pixels, &frame, xs[t % TAPS][i], row.at[t / TAPS], c);
        VECTORIZE(16) for (int i = 0; i < count; i++) {
            pixel_t taps[TAPS * TAPS][CHANNELS];
            weight_t wx[TAPS];
            float values[CHANNELS];
            EACH_TAP(t) EACH(c, CHANNELS) taps[t][c] = gathered[t][c][i];
            EACH(t, TAPS) wx[t] = wxs[t][i];
            blend_pixel(taps, wx, row.weights, values);
            EACH(c, CHANNELS) values[c] = either(covers(frame.x, left + i), values[c], levels.border[c]);
            put_pixel(values, &levels, swaps, target + i * stride, plane);
        }
    }
}
