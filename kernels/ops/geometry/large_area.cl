// INTER_AREA by large factors: sums down the columns into a scratch image, then along its rows.

// The source pixels that one output covers along an axis. All but the first and the last have one weight.
typedef struct {
    int first, count;
    float head, body, tail;
} span_t;

INLINE float weight_in(span_t span, int index) {
    return index == 0 ? span.head : index == span.count - 1 ? span.tail : span.body;
}

// With IS_BOX the weights are 1 and the sums are exact.
INLINE sum_t term(sum_t value, span_t span, int index) {
    return IS_BOX ? value : value * (sum_t)weight_in(span, index);
}

// A work-item takes RUN elements that lie STRIDE apart.
__kernel void sum_columns(INPUT(src), OUTPUT(sums), int rows, int width, __global const span_t *spans, int cols) {
    int x = get_global_id(0) / STRIDE * (STRIDE * RUN) + get_global_id(0) % STRIDE, y = get_global_id(1);
    if (x >= width || y >= rows) return;
    span_t span = spans[cols + y];
    sum_t totals[RUN] = {0};
    int length = LESSER(RUN, (width - x + STRIDE - 1) / STRIDE);
#if CPU_SCHEDULE
#define EACH_ELEMENT VECTORIZE(16) for (int i = 0; i < length; i++)
#else
#define EACH_ELEMENT UNROLL for (int i = 0; i < RUN; i++) if (i < length)
#endif
    for (int r = 0; r < span.count; r++) {
        __global const pixel_t *values = INPUT_ROW(pixel_t, src, span.first + r) + x;
        EACH_ELEMENT totals[i] += term(values[i * STRIDE], span, r);
    }
    EACH_ELEMENT OUTPUT_ROW(sum_t, sums, y)[x + i * STRIDE] = totals[i];
}

__kernel void sum_rows(INPUT(sums), OUTPUT(dst), int rows, int width, __global const span_t *spans, int cols,
                       int channels, float2 box) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= width || y >= rows) return;
    span_t span = spans[x / channels];
    __global const sum_t *values = INPUT_ROW(sum_t, sums, y) + span.first * channels + x % channels;
    total_t total = 0;
    for (int t = 0; t < span.count; t++) total += term(values[t * channels], span, t);
#if IS_BOX
    OUTPUT_ROW(pixel_t, dst, y)[x] = TO_PIXEL(box_mean(total, (float)span.count * spans[cols + y].count, box));
#else
    OUTPUT_ROW(pixel_t, dst, y)[x] = TO_PIXEL(total);
#endif
}
