// The schedules for squares that lie on a grid and overlap, as in a resize: each source row is blended once for all the
// outputs that use it. A first tap is the first term of its column or row, and the border replicates.

#define INSIDE(index, length) CLAMPED(index, 0, (length) - 1)
#define HAS_WORDS(first_tap) \
    ((first_tap) >= 0 && (first_tap) + TAPS + (int)(OVERREAD_BYTES + PIXEL_BYTES - 1) / PIXEL_BYTES <= src_cols)
#define TAP_COLUMN(first_tap, e) INSIDE((first_tap) + e / CHANNELS, src_cols)
#define REPLICATED(y, first_tap, e) \
    LOADED(INPUT_ROW(pixel_t, src, y)[TAP_COLUMN(first_tap, e) * CHANNELS + e % CHANNELS], y, \
           TAP_COLUMN(first_tap, e), e % CHANNELS)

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
        BLEND_ROWS(LOAD_ROW(taps[b], origin + source_y * (offset_t)src_step, source_y, column[0]))
    } else {
        BLEND_ROWS(EACH_ROW_ELEMENT(e) taps[b][BY_CHANNEL(e)] = REPLICATED(source_y, column[0], e))
    }
#if FUSES_STORES
    // A chain takes whole pixels, so the work-item finishes its own column.
    PRAGMA(unroll 2) for (int r = 0; r < (item < width ? height : 0); r++) {
        DECLARE_ROW(r)
        weight_t wy[TAPS];
        weigh(row, 0, PASSED, wy);
        work_t above_and_below[CHANNELS][TAPS];
        EACH_ROW_ELEMENT(e) above_and_below[e % CHANNELS][e / CHANNELS] =
            ((__local work_t *)sums[row[0] - source_top + e / CHANNELS])[item * CHANNELS + e % CHANNELS];
        STORE_PIXEL(y, x, blend_column(above_and_below[c], wy))
    }
#else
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
#endif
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
            int source_y = INSIDE(next_source_y, src_rows);
            if (!FUSES_LOADS && begin < end)
                read_ahead(INPUT_ROW(uchar, src, INSIDE(next_source_y + 2, src_rows)) + offsets[begin],
                           offsets[end - 1] - offsets[begin]);
            PRAGMA(unroll 4) for (long i = begin; i < end; i++)
                GATHER_ROW(gathered[i], INPUT_ROW(uchar, src, source_y) + offsets[i], source_y, columns[0][i])
            for (int rest = 0; rest < length - (end - begin); rest++) {
                int i = rest < begin ? rest : rest + (end - begin);
                EACH_ROW_ELEMENT(e) PUT_ELEMENT(PIXEL_T, gathered[i].words, e, REPLICATED(source_y, columns[0][i], e));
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
        VECTORIZE(LANES) for (long i = 0; i < length; i++) {
            work_t above_and_below[CHANNELS][TAPS];
            EACH_ROW_ELEMENT(e) above_and_below[e / TAPS][e % TAPS] = sums[SLOT(row[0] + e % TAPS)][e / TAPS][i];
            STORE_PIXEL(y, left + i, blend_column(above_and_below[c], wy))
        }
    }
}

#endif
