// The schedules for squares that lie on a grid and overlap, as in a resize: each source row is blended once for all the
// outputs that use it. A first tap is the first term of its column or row, and the border replicates.

#define INSIDE(index, length) CLAMPED(index, 0, (length) - 1)
#define HAS_WORDS(first_tap) \
    ((first_tap) >= 0 && (first_tap) + TAPS + (int)(OVERREAD_BYTES + PIXEL_BYTES - 1) / PIXEL_BYTES <= src_cols)
#define REPLICATED(source, first_tap, e) \
    (source)[INSIDE((first_tap) + e / CHANNELS, src_cols) * CHANNELS + e % CHANNELS]

#if defined(TILE_ROWS)

#define TILE_RUNS (TILE_COLS * CHANNELS / RUN)
typedef JOIN(WORK_T, 4) quad_t;

// Blends BATCH rows at a time, loaded by LOAD into `taps[b]` from row `source_y`.
#define BLEND_ROWS(LOAD) \
    PRAGMA(unroll 1) for (int first = 0; first < source_rows; first += BATCH) { \
        pixel_t taps[BATCH][ROW_ELEMENTS]; \
        UNROLL for (int b = 0; b < BATCH; b++) { \
            uint source_y = INSIDE(source_top + first + b, src_rows); \
            LOAD; \
        } \
        UNROLL for (int b = 0; b < BATCH; b++) { \
            UNROLL for (int c = 0; c < CHANNELS; c++) \
                ((__local work_t *)sums[first + b])[item * CHANNELS + c] = blend_row(taps[b] + c * TAPS, wx); \
        } \
    }

// LocalRows: a work-item blends the rows under its column into local memory, and then a run of outputs at a time.
__kernel __attribute__((reqd_work_group_size(TILE_COLS, 1, 1))) void sample(KERNEL_PARAMETERS) {
    __local quad_t sums[SOURCE_ROWS][TILE_COLS * CHANNELS / 4];
    DECLARE_TILE
    DECLARE_BASE
    int source_top = shared_terms[0][0], source_rows = shared_terms[height - 1][0] + TAPS - source_top;
    weight_t wx[TAPS];
    weigh(column, 0, PASSED, wx);
    if (HAS_WORDS(column[0])) {
        origin += (offset_t)column[0] * PIXEL_BYTES;
        BLEND_ROWS(load_row(base, origin + source_y * (offset_t)src_step, taps[b]))
    } else {
        BLEND_ROWS(EACH_ROW_ELEMENT(e)
                       taps[b][BY_CHANNEL(e)] = REPLICATED(INPUT_ROW(pixel_t, src, source_y), column[0], e))
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    PRAGMA(unroll 1) for (uint task = item; task < height * TILE_RUNS; task += TILE_COLS) {
        uint r = task / TILE_RUNS, run = task % TILE_RUNS, words[WORDS_FOR(PIXEL_T, RUN)];
        int elements_left = width * CHANNELS - run * RUN;
        if (elements_left <= 0) continue;
        DECLARE_ROW(r)
        weight_t wy[TAPS];
        weigh(row, 0, PASSED, wy);
        UNROLL for (int q = 0; q < RUN / 4; q++) {
            work_t four[4][TAPS];
            UNROLL for (int t = 0; t < TAPS; t++) {
                quad_t quad = sums[row[0] - source_top + t][run * (RUN / 4) + q];
                four[0][t] = quad.s0, four[1][t] = quad.s1, four[2][t] = quad.s2, four[3][t] = quad.s3;
            }
            UNROLL for (int e = 0; e < 4; e++) PUT_ELEMENT(PIXEL_T, words, 4 * q + e, blend_column(four[e], wy));
        }
        __global pixel_t *address = OUTPUT_ROW(pixel_t, dst, top + r) + (left * CHANNELS + run * RUN);
        STORE_ELEMENTS(PIXEL_T, words, RUN, address, 0, elements_left);
    }
}

#else

#define SLOT(source_y) ((uint)((source_y) + TAPS) % TAPS)

// RingOfRows: a work-item keeps the last TAPS blended rows, with their channels apart.
__kernel void sample(KERNEL_PARAMETERS) {
    work_t sums[TAPS][CHANNELS][LINE_PIXELS] __attribute__((aligned(64)));
    packed_row_t gathered[LINE_PIXELS] __attribute__((aligned(64)));
    offset_t offsets[LINE_PIXELS];
    DECLARE_LINE
    // First taps never fall from left to right, so those that can be copied as words are one range.
    int begin = 0, end = length, next_source_y = INT_MIN;
    while (begin < end && !HAS_WORDS(columns[0][begin])) begin++;
    while (begin < end && !HAS_WORDS(columns[0][end - 1])) end--;
    for (int i = begin; i < end; i++) offsets[i] = (offset_t)columns[0][i] * PIXEL_BYTES;
    for (int y = top; y < bottom; y++) {
        int row[TERMS];
        row_terms(y, PASSED, row);
        for (next_source_y = GREATER(next_source_y, row[0]); next_source_y < row[0] + TAPS; next_source_y++) {
            __global const pixel_t *source = INPUT_ROW(pixel_t, src, INSIDE(next_source_y, src_rows));
            PRAGMA(unroll 4) for (long i = begin; i < end; i++)
                gathered[i] = *(__global const packed_row_t *)((__global const uchar *)source + offsets[i]);
            for (int rest = 0; rest < length - (end - begin); rest++) {
                int i = rest < begin ? rest : rest + (end - begin);
                EACH_ROW_ELEMENT(e) PUT_ELEMENT(PIXEL_T, gathered[i].words, e, REPLICATED(source, columns[0][i], e));
            }
            VECTORIZE(LANES) for (long i = 0; i < length; i++) {
                DECLARE_COLUMN(i)
                pixel_t taps[ROW_ELEMENTS];
                weight_t wx[TAPS];
                unpack_gathered(gathered + i, taps);
                weigh(column, 0, PASSED, wx);
                UNROLL for (int c = 0; c < CHANNELS; c++)
                    sums[SLOT(next_source_y)][c][i] = blend_row(taps + c * TAPS, wx);
            }
        }
        weight_t wy[TAPS];
        weigh(row, 0, PASSED, wy);
        __global pixel_t *outputs = OUTPUT_ROW(pixel_t, dst, y) + left * CHANNELS;
        VECTORIZE(LANES) for (long i = 0; i < length; i++) {
            UNROLL for (int c = 0; c < CHANNELS; c++) {
                work_t above_and_below[TAPS];
                UNROLL for (int t = 0; t < TAPS; t++) above_and_below[t] = sums[SLOT(row[0] + t)][c][i];
                outputs[i * CHANNELS + c] = blend_column(above_and_below, wy);
            }
        }
    }
}

#endif
