// The schedules of the stencil engine. A window starts every STRIDE pixels and gives SPREAD x SPREAD outputs.

#if OUTPUTS == 2
#define PARAMETERS SOURCE, OUTPUT(dst), OUTPUT(second), int rows, int width, parameters_t parameters
#define OUTPUT_OF(index, y) (index ? OUTPUT_ROW(DST_T, second, y) : OUTPUT_ROW(DST_T, dst, y))
#else
#define PARAMETERS SOURCE, OUTPUT(dst) STORED_PARAMETERS, int rows, int width, parameters_t parameters
#define OUTPUT_OF(index, y) OUTPUT_ROW(DST_T, dst, y)
#endif

#define HALO ((TAPS_X - 1) * CHANNELS)
// The element at which window i of a run starts.
#define START(i) ((i) / CHANNELS * (STRIDE * CHANNELS) + (i) % CHANNELS)

#if !CPU_SCHEDULE && CHANNELS > 4

// Whole pixels would not fit the registers, so a work-item fetches the windows of one element.
__kernel void apply_stencil(PARAMETERS) {
    int pixel = (int)get_global_id(0) / CHANNELS, channel = (int)get_global_id(0) % CHANNELS;
    int top = get_global_id(1) * ROWS;
    if (pixel * SPREAD * CHANNELS >= width || top * SPREAD >= rows) return;
    int2 corner = (int2)((first.x + pixel * STRIDE) * CHANNELS + channel, first.y + top * STRIDE);
    work_t window[WINDOW_ROWS][TAPS_X];
    dst_t results[ROWS * SPREAD][RESULTS];
    for (int r = 0; r < WINDOW_ROWS; r++)
        for (int t = 0; t < TAPS_X; t++)
            window[r][t] = TO_WORK(fetch(PASS_AREA(src), outside, CHANNELS, corner.x + t * CHANNELS, corner.y + r));
    stencil(window, (place_t){pixel == 0, top == 0}, &parameters, results);
    for (int r = 0; r < LESSER(ROWS * SPREAD, rows - top * SPREAD); r++) {
        for (int k = 0; k < RESULTS; k++) {
            int x = (pixel * SPREAD + k % SPREAD) * CHANNELS + channel;
            if (x < width) OUTPUT_OF(k / SPREAD, top * SPREAD + r)[x] = results[r][k];
        }
    }
}

#elif !CPU_SCHEDULE

// The windows of a run begin this many bytes before the run's own pixels, if they are centred. The words start PAD
// elements earlier still, so that in an aligned image they are parts of aligned vectors.
#define LEAD_BYTES (TAPS_X / 2 * CHANNELS * (int)sizeof(SRC_T))
#define LEAD_WORDS ((LEAD_BYTES + 3) / 4)
#define PAD ((4 * LEAD_WORDS - LEAD_BYTES) / (int)sizeof(SRC_T))
#define LENGTH (PAD + START(RUN - 1) + 1 + HALO)
#define WORDS WORDS_FOR(SRC_T, LENGTH)

#if RUN * STRIDE * SRC_BITS % 128 == 0
#define VECTOR_WORDS 4
#define LOAD_VECTOR(words, address) \
    uint4 vector = *(__global const uint4 *)(address); \
    put_word_pair(words, vector.lo), put_word_pair(words + 2, vector.hi)
#elif RUN * STRIDE * SRC_BITS % 64 == 0
#define VECTOR_WORDS 2
#define LOAD_VECTOR(words, address) put_word_pair(words, *(__global const uint2 *)(address))
#else
#define VECTOR_WORDS 1
#define LOAD_VECTOR(words, address) *(words) = *(__global const uint *)(address)
#endif
// The words of the first vector that come before the window's, and those of all the vectors.
#define SKIPPED_WORDS ((VECTOR_WORDS - LEAD_WORDS % VECTOR_WORDS) % VECTOR_WORDS)
#define LOADED_WORDS ((SKIPPED_WORDS + WORDS + VECTOR_WORDS - 1) & -VECTOR_WORDS)

// Neighbouring items lie a run apart, so a load costs the same whatever its width, and the widest are the fewest.
INLINE void load_words(uint words[WINDOW_ROWS][WORDS], AREA(src), SRC_T outside, int left, int top) {
    int begin = left - SKIPPED_WORDS * 32 / SRC_BITS, end = begin + LOADED_WORDS * 32 / SRC_BITS;
    __global const uchar *row = (__global const uchar *)(INPUT_ROW(SRC_T, src, top) + begin);
    bool is_aligned = !FUSES_LOADS && (misalignment(row, 4 * VECTOR_WORDS) | (uint)src_step % (4 * VECTOR_WORDS)) == 0;
    if (is_aligned && begin >= 0 && end <= src_cols * CHANNELS && top >= 0 && top + WINDOW_ROWS <= src_rows) {
        UNROLL for (int r = 0; r < WINDOW_ROWS; r++, row += src_step) {
            uint loaded[LOADED_WORDS];
            UNROLL for (int w = 0; w < LOADED_WORDS; w += VECTOR_WORDS) {
                LOAD_VECTOR(loaded + w, row + 4 * w);
            }
            UNROLL for (int w = 0; w < WORDS; w++) words[r][w] = loaded[SKIPPED_WORDS + w];
        }
    } else {
        LOAD_WINDOW(window, SRC_T, CHANNELS, WINDOW_ROWS, LENGTH, src, left, top, outside)
        UNROLL for (int r = 0; r < WINDOW_ROWS; r++) UNROLL for (int w = 0; w < WORDS; w++) words[r][w] = window[r][w];
    }
}

// A work-item keeps the pixels of RUN x ROWS windows in registers.
__kernel void apply_stencil(PARAMETERS) {
    int x = get_global_id(0) * RUN, top = get_global_id(1) * ROWS;
    if (x * SPREAD >= width || top * SPREAD >= rows) return;
    uint words[WINDOW_ROWS][WORDS];
    load_words(words, PASS_AREA(src), outside.a, first.x * CHANNELS + x * STRIDE - PAD, first.y + top * STRIDE);
    dst_t results[RUN][ROWS * SPREAD][RESULTS];
    // Channel by channel, so that what neighbouring windows share is soon dropped.
    UNROLL for (int channel = 0; channel < LESSER(CHANNELS, RUN); channel++) {
        UNROLL for (int pixel = 0; pixel < (RUN + CHANNELS - 1) / CHANNELS; pixel++) {
            int i = pixel * CHANNELS + channel;
            if (i >= RUN) continue;
            work_t window[WINDOW_ROWS][TAPS_X];
            UNROLL for (int r = 0; r < WINDOW_ROWS; r++)
                UNROLL for (int t = 0; t < TAPS_X; t++)
                    window[r][t] = FORMED(words[r], PAD + START(i) + t * CHANNELS);
            stencil(window, (place_t){x == 0 && pixel == 0, top == 0, PAD + START(i)}, &parameters, results[i]);
        }
    }
    UNROLL for (int r = 0; r < ROWS * SPREAD; r++) {
        int y = top * SPREAD + r;
        UNROLL for (int output = 0; output < OUTPUTS; output++) {
            uint packed[WORDS_FOR(DST_T, RUN * SPREAD)];
            UNROLL for (int i = 0; i < RUN * SPREAD; i++) {
                int pixel = i / CHANNELS, window = pixel / SPREAD * CHANNELS + i % CHANNELS;
                PUT_ELEMENT(DST_T, packed, i, results[window][r][pixel % SPREAD + output]);
            }
            __global DST_T *outputs = OUTPUT_OF(output, y) + x * SPREAD;
            if (y < rows) STORED_RUN(DST_T, packed, RUN * SPREAD, outputs, y, x * SPREAD, width - x * SPREAD);
        }
    }
}

#else

#define LINE WHOLE_VECTORS(RUN * STRIDE)

// Writes `count` outputs, from element x of row y on, from the results of a window at every element.
INLINE void store_line(__global dst_t *outputs, int y, int x, const dst_t *results, int count STORED_PARAMETERS) {
#if STRIDE == 1 && SPREAD == 1
    VECTORIZE(LANES) for (long i = 0; i < count; i++) STORED(outputs[i], y, x + i, results[i]);
#elif CHANNELS == 1
    VECTORIZE(LANES) for (long step = 0; step < count / SPREAD; step++)
        UNROLL for (int s = 0; s < SPREAD; s++) outputs[step * SPREAD + s] = results[s * LINE + step * STRIDE];
    if (count % SPREAD) outputs[count - 1] = results[count / SPREAD];
#else
    // Pixels move as whole vectors, padded if need be; the next pixel overwrites the padding.
    enum { PADDED = CHANNELS == 3 ? 4 : CHANNELS };
    typedef struct {
        dst_t elements[PADDED];
    } pixel_t;
    long pixels = count / CHANNELS, steps = (pixels - (PADDED > CHANNELS)) / SPREAD;
    for (long step = 0; step < steps; step++)
        UNROLL for (int s = 0; s < SPREAD; s++)
            *(__global pixel_t *)(outputs + (step * SPREAD + s) * CHANNELS) =
                *(const pixel_t *)(results + s * LINE + step * (STRIDE * CHANNELS));
    for (long pixel = steps * SPREAD; pixel < pixels; pixel++)
        for (int c = 0; c < CHANNELS; c++)
            outputs[pixel * CHANNELS + c] = results[pixel % SPREAD * LINE + pixel / SPREAD * (STRIDE * CHANNELS) + c];
#endif
}

// A work-item goes down a band, with the converted rows in a ring of private lines.
__kernel void apply_stencil(PARAMETERS) {
    work_t ring[WINDOW_ROWS][LINE + WHOLE_VECTORS(HALO)] __attribute__((aligned(64))) WITH_SPARE_LANES;
    dst_t results[ROWS * SPREAD][RESULTS][LINE] __attribute__((aligned(64)));
    int x = get_global_id(0) * RUN, count = LESSER(RUN * SPREAD, width - x * SPREAD);
    int length = SPREAD > 1 ? (count + CHANNELS) / (2 * CHANNELS) * CHANNELS : count * STRIDE;
    int windows_down = (rows + SPREAD - 1) / SPREAD, bands = get_global_size(1);
    int band = (windows_down + bands * ROWS - 1) / (bands * ROWS) * ROWS, band_top = get_global_id(1) * band;
    long pixel = opaque(CHANNELS);
    int loaded = 0;
    for (int top = band_top; top < LESSER(band_top + band, windows_down); top += ROWS) {
        int first_line = (top - band_top) * STRIDE;
        for (; loaded < first_line + WINDOW_ROWS; loaded++)
            load_line(ring[loaded % WINDOW_ROWS], PASS_AREA(src), outside, CHANNELS, first.x * CHANNELS + x * STRIDE,
                      first.y + band_top * STRIDE + loaded, length + HALO);
        const work_t *lines[WINDOW_ROWS];
        UNROLL for (int r = 0; r < WINDOW_ROWS; r++) lines[r] = ring[(first_line + r) % WINDOW_ROWS];
        VECTORIZE(LANES) for (long i = 0; i < WHOLE_VECTORS(length); i++) {
            work_t window[WINDOW_ROWS][TAPS_X];
            dst_t cell[ROWS * SPREAD][RESULTS];
            UNROLL for (int r = 0; r < WINDOW_ROWS; r++)
                UNROLL for (int t = 0; t < TAPS_X; t++) window[r][t] = lines[r][i + t * pixel];
            stencil(window, (place_t){(short)i < (short)(x ? 0 : CHANNELS), top == 0}, &parameters, cell);
            UNROLL for (int r = 0; r < ROWS * SPREAD; r++)
                UNROLL for (int k = 0; k < RESULTS; k++) results[r][k][i] = cell[r][k];
        }
        for (int r = 0; r < LESSER(ROWS * SPREAD, rows - top * SPREAD); r++)
            for (int output = 0; output < OUTPUTS; output++)
                store_line(OUTPUT_OF(output, top * SPREAD + r) + x * SPREAD, top + r, x, results[r][output],
                           count PASS_STORED);
    }
}

#endif
