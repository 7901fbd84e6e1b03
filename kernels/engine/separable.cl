// The one-pass schedules of the separable engine. Positions along a row count elements, not pixels.

#define HALO ((TAPS_X - 1) * CHANNELS)

typedef struct {
    work_t x[TAPS_X], y[TAPS_Y];
} taps_t;

// `first` is where output (0, 0) has its first tap in the area, in pixels.
#define PARAMETERS \
    AREA(src), int2 first, SRC_T outside, OUTPUT(dst) STORED_PARAMETERS, int rows, int width, work_t delta, taps_t taps

// Declares `total` and folds VALUE, an expression of the tap's index t, into it.
#define FOLD(total, count, skipped, weights, VALUE) \
    work_t total; \
    UNROLL for (int t = 0; t < count; t++) \
        if (t != skipped) total = t == 0 ? first_term(VALUE, weights[t]) : next_term(total, VALUE, weights[t]);
#define FOLD_COLUMN(total, VALUE) FOLD(total, TAPS_Y, SKIPPED_TAP_Y, taps.y, TO_WORK(VALUE))
#define FOLD_ROW(total, VALUE) FOLD(total, TAPS_X, SKIPPED_TAP_X, taps.x, VALUE)

#ifdef COLUMNS_FIT_16_BITS
typedef ushort column_t;
// Every other byte of a word makes two 16-bit lanes, which one operation serves.
#define FOLD_WINDOW(line, length, window) \
    UNROLL for (int i = 0; i < length; i++) { \
        FOLD(lanes, TAPS_Y, SKIPPED_TAP_Y, taps.y, (window)[t][i / 4] >> i % 2 * 8 & 0x00ff00ff) \
        line[i] = i % 4 < 2 ? lanes & 0xffff : lanes >> 16; \
    }
#else
typedef work_t column_t;
#define FOLD_WINDOW(line, length, window) \
    UNROLL for (int i = 0; i < length; i++) { \
        FOLD_COLUMN(total, ELEMENT(SRC_T, (window)[t], i)) \
        line[i] = total; \
    }
#endif

// Finishes `length` outputs from the column totals in `line`, and stores those of them that lie in the row.
#define FINISH_RUN(length, line, address, y, x) \
    do { \
        uint words[WORDS_FOR(DST_T, length)]; \
        UNROLL for (int i = 0; i < length; i++) { \
            FOLD_ROW(total, line[i + t * CHANNELS]) \
            PUT_ELEMENT(DST_T, words, i, finish(total, delta)); \
        } \
        STORED_RUN(DST_T, words, length, (__global DST_T *)(address), y, x, width - (x)); \
    } while (0)

#if defined(STRIP_ROWS)

__kernel void separable(PARAMETERS) {
    int x = get_global_id(0) * STRIP_ELEMENTS, top = get_global_id(1) * STRIP_ROWS;
    if (x >= width || top >= rows) return;
    LOAD_WINDOW(window, SRC_T, CHANNELS, STRIP_ROWS + TAPS_Y - 1, STRIP_ELEMENTS + HALO, src,
                first.x * CHANNELS + x, first.y + top, outside)
    __global uchar *outputs = (__global uchar *)(OUTPUT_ROW(DST_T, dst, top) + x);
    UNROLL for (int r = 0; r < STRIP_ROWS; r++, outputs += dst_step) {
        work_t line[STRIP_ELEMENTS + HALO];
        FOLD_WINDOW(line, STRIP_ELEMENTS + HALO, window + r)
        // Not a return: a loop with a second exit is not unrolled, and the window would leave the registers.
        if (top + r < rows) FINISH_RUN(STRIP_ELEMENTS, line, outputs, top + r, x);
    }
}

#elif defined(TILE_ROWS)

#define TILE_RUNS ((TILE_ITEMS * COLUMN_RUN - HALO) / ROW_RUN)
#define LINE_QUADS ((ROW_RUN + HALO + 3) / 4)
typedef JOIN(WORK_T, 4) quad_t;

__kernel __attribute__((reqd_work_group_size(TILE_ITEMS, 1, 1))) void separable(PARAMETERS) {
    // The odd pitch puts the rows, which neighbouring items read, in different banks.
    __local quad_t tile[TILE_ROWS][TILE_ITEMS + 1];
    int item = get_local_id(0), left = get_group_id(0) * (TILE_RUNS * ROW_RUN), top = get_group_id(1) * TILE_ROWS;
    if (left + item * COLUMN_RUN < width + HALO + ROW_RUN + 3) {
        LOAD_WINDOW(window, SRC_T, CHANNELS, TILE_ROWS + TAPS_Y - 1, COLUMN_RUN, src,
                    first.x * CHANNELS + left + item * COLUMN_RUN, first.y + top, outside)
        UNROLL for (int r = 0; r < TILE_ROWS; r++) {
            work_t totals[COLUMN_RUN];
            FOLD_WINDOW(totals, COLUMN_RUN, window + r)
            tile[r][item] = (quad_t)(totals[0], totals[1], totals[2], totals[3]);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int task = item; task < TILE_RUNS * TILE_ROWS; task += TILE_ITEMS) {
        int r = task % TILE_ROWS, run = task / TILE_ROWS, x = left + run * ROW_RUN;
        if (x >= width || top + r >= rows) continue;
        work_t line[4 * LINE_QUADS];
        UNROLL for (int q = 0; q < LINE_QUADS; q++) {
            quad_t quad = tile[r][run * (ROW_RUN / 4) + q];
            line[4 * q] = quad.s0, line[4 * q + 1] = quad.s1, line[4 * q + 2] = quad.s2, line[4 * q + 3] = quad.s3;
        }
        FINISH_RUN(ROW_RUN, line, OUTPUT_ROW(DST_T, dst, top + r) + x, top + r, x);
    }
}

#else

// A loop over the line's elements before `begin` and from `plain_end` on, with the columns that stand for them.
#define EACH_OTHER_ELEMENT(i, column) \
    for (int i = begin ? 0 : plain_end, column; \
         i < length + HALO && (column = border_element(left + i, src_cols, CHANNELS, src_border), true); \
         i = i + 1 == begin ? plain_end : i + 1)

__kernel void separable(PARAMETERS) {
    column_t line[LINE_ELEMENTS + HALO];
    int x = get_global_id(0) * LINE_ELEMENTS, length = LESSER(LINE_ELEMENTS, width - x);
    int band = (rows + get_global_size(1) - 1) / get_global_size(1), top = get_global_id(1) * band;
    // The part of the line that lies inside the area's columns.
    int left = first.x * CHANNELS + x;
    int begin = CLAMPED(-left, 0, length + HALO), end = CLAMPED(src_cols * CHANNELS - left, begin, length + HALO);
    long pixel = opaque(CHANNELS);
#if FUSES_LOADS
    SRC_T ring[TAPS_Y][LINE_ELEMENTS + HALO];
    int loaded = 0;
#endif
    for (int y = top; y < LESSER(top + band, rows); y++) {
#if FUSES_LOADS
        // A chain is too dear to repeat for each tap, so its rows wait in a ring.
        for (; loaded < y - top + TAPS_Y; loaded++) {
            SRC_T *next = ring[loaded % TAPS_Y];
            int row = border_index(first.y + top + loaded, src_rows, src_border), plain_end = row < 0 ? begin : end;
            VECTORIZE(16) for (long i = begin; i < plain_end; i++) next[i] = LOADED(, row, left + i, 0);
            EACH_OTHER_ELEMENT(i, column) next[i] = (column | row) < 0 ? outside : LOADED(, row, column, 0);
        }
        const SRC_T *sources[TAPS_Y];
        UNROLL for (int t = 0; t < TAPS_Y; t++) sources[t] = ring[(y - top + t) % TAPS_Y];
        VECTORIZE(64 / sizeof(column_t)) for (long i = 0; i < length + HALO; i++) {
            FOLD_COLUMN(total, sources[t][i])
            line[i] = total;
        }
#else
        __global const SRC_T *sources[TAPS_Y];
        int source_rows[TAPS_Y], plain_end = end;
        UNROLL for (int t = 0; t < TAPS_Y; t++) {
            source_rows[t] = border_index(first.y + y + t, src_rows, src_border);
            sources[t] = INPUT_ROW(SRC_T, src, GREATER(source_rows[t], 0));
            if (source_rows[t] < 0) plain_end = begin;
        }
        VECTORIZE(64 / sizeof(column_t)) for (long i = begin; i < plain_end; i++) {
            FOLD_COLUMN(total, sources[t][left + i])
            line[i] = total;
        }
        EACH_OTHER_ELEMENT(i, column) {
            FOLD_COLUMN(total, (column | source_rows[t]) < 0 ? outside : sources[t][column])
            line[i] = total;
        }
#endif
        __global DST_T *outputs = OUTPUT_ROW(DST_T, dst, y) + x;
        VECTORIZE(64 / sizeof(work_t)) for (long i = 0; i < length; i++) {
            FOLD_ROW(total, line[i + t * pixel])
            STORED(outputs[i], y, x + i, finish(total, delta));
        }
    }
}

#endif
