// One pass for weighted sums with too many taps to compile in. They come CHUNK at a time from a table, which holds
// those of x and then those of y, each padded to whole chunks. `counts` and `skipped` are for x and y.

#define PARAMETERS \
    AREA(src), int2 first, SRC_T outside, OUTPUT(dst), int rows, int width, work_t delta, __global const work_t *taps, \
        int2 counts, int2 skipped
#define PADDED(count) (((count) + CHUNK - 1) & -CHUNK)
#define HALO ((PADDED(counts.x) - 1) * CHANNELS)

// Repeats what comes before END_CHUNKS for each chunk of an axis, with its `weights` and whether each `is_tap`.
#define BEGIN_CHUNKS(axis_taps, count, skipped_tap) \
    PRAGMA(unroll 1) for (int done = 0; done < (count); done += CHUNK) { \
        work_t weights[CHUNK]; \
        bool is_tap[CHUNK]; \
        UNROLL for (int t = 0; t < CHUNK; t++) \
            weights[t] = (axis_taps)[done + t], is_tap[t] = done + t < (count) && done + t != (skipped_tap);
#define END_CHUNKS }
#define BEGIN_ROW_CHUNKS BEGIN_CHUNKS(taps, counts.x, skipped.x)
#define BEGIN_COLUMN_CHUNKS BEGIN_CHUNKS(taps + PADDED(counts.x), counts.y, skipped.y)

// The weight is 0 where there is no tap, but 0 times NaN would still count.
#define ADD_TAP(total, value, t) \
    do { \
        work_t with_tap = next_term(total, value, weights[t]); \
        total = !WORK_IS_FLOAT || is_tap[t] ? with_tap : total; \
    } while (0)

#if defined(TILE_ROWS)

#ifdef COLUMNS_FIT_16_BITS
#define CELLS 2
#define CELL(words, i) ((words)[0] >> (i) * 8 & 0x00ff00ff)
#define TOTAL(cells, i) ((i) < 2 ? (uint)(cells)[i] & 0xffff : (uint)(cells)[(i) % 2] >> 16)
#else
#define CELLS 4
#define CELL(words, i) TO_WORK(ELEMENT(SRC_T, words, i))
#define TOTAL(cells, i) (cells)[i]
#endif

typedef JOIN(WORK_T, 4) quad_t;

// As the tile schedule of separable.cl, with a loop round each of its passes.
__kernel __attribute__((reqd_work_group_size(TILE_ITEMS, 1, 1))) void separable(PARAMETERS) {
    __local quad_t tile[TILE_ROWS][TILE_ITEMS + 1];
    int item = get_local_id(0), runs = (TILE_ITEMS * 4 - HALO) / ROW_RUN;
    int left = get_group_id(0) * runs * ROW_RUN, top = get_group_id(1) * TILE_ROWS;
    if (left + item * 4 < width + HALO + ROW_RUN + 3) {
        work_t cells[TILE_ROWS][CELLS] = {{0}};
        BEGIN_COLUMN_CHUNKS
        LOAD_WINDOW(window, SRC_T, CHANNELS, TILE_ROWS + CHUNK - 1, 4, src, first.x * CHANNELS + left + item * 4,
                    first.y + top + done, outside)
        UNROLL for (int t = 0; t < CHUNK; t++)
            UNROLL for (int r = 0; r < TILE_ROWS; r++)
                UNROLL for (int i = 0; i < CELLS; i++) ADD_TAP(cells[r][i], CELL(window[r + t], i), t);
        END_CHUNKS
        UNROLL for (int r = 0; r < TILE_ROWS; r++)
            tile[r][item] = (quad_t)(TOTAL(cells[r], 0), TOTAL(cells[r], 1), TOTAL(cells[r], 2), TOTAL(cells[r], 3));
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int task = item; task < runs * TILE_ROWS; task += TILE_ITEMS) {
        int r = task % TILE_ROWS, run = task / TILE_ROWS, x = left + run * ROW_RUN;
        if (x >= width || top + r >= rows) continue;
        work_t totals[ROW_RUN] = {0};
        BEGIN_ROW_CHUNKS
        enum { QUADS = (ROW_RUN + (CHUNK - 1) * CHANNELS + 3) / 4 };
        work_t line[4 * QUADS];
        UNROLL for (int q = 0; q < QUADS; q++) {
            quad_t quad = tile[r][(run * ROW_RUN + done * CHANNELS) / 4 + q];
            line[4 * q] = quad.s0, line[4 * q + 1] = quad.s1, line[4 * q + 2] = quad.s2, line[4 * q + 3] = quad.s3;
        }
        UNROLL for (int t = 0; t < CHUNK; t++)
            UNROLL for (int i = 0; i < ROW_RUN; i++) ADD_TAP(totals[i], line[i + t * CHANNELS], t);
        END_CHUNKS
        uint words[WORDS_FOR(DST_T, ROW_RUN)];
        UNROLL for (int i = 0; i < ROW_RUN; i++) PUT_ELEMENT(DST_T, words, i, finish(totals[i], delta));
        __global DST_T *outputs = OUTPUT_ROW(DST_T, dst, top + r) + x;
        STORE_ELEMENTS(DST_T, words, ROW_RUN, outputs, 0, width - x);
    }
}

#else

#ifdef COLUMNS_FIT_16_BITS
typedef ushort column_t;
#else
typedef work_t column_t;
#endif

// The halo is no longer than a line.
__kernel void separable(PARAMETERS) {
    column_t columns[2 * LINE_ELEMENTS];
    work_t line[2 * LINE_ELEMENTS], totals[LINE_ELEMENTS];
    int x = get_global_id(0) * LINE_ELEMENTS, count = LESSER(LINE_ELEMENTS, width - x), length = count + HALO;
    int band = (rows + get_global_size(1) - 1) / get_global_size(1), top = get_global_id(1) * band;
    // The part of the line that lies inside the area's columns.
    int left = first.x * CHANNELS + x, begin = GREATER(-left, 0), end = LESSER(src_cols * CHANNELS - left, length);
    long pixel = opaque(CHANNELS);
    // The total of a column beyond a constant border.
    work_t beyond = 0;
    BEGIN_COLUMN_CHUNKS
    UNROLL for (int t = 0; t < CHUNK; t++) ADD_TAP(beyond, TO_WORK(outside), t);
    END_CHUNKS
    for (int y = top; y < LESSER(top + band, rows); y++) {
        for (long i = begin; i < end; i++) columns[i] = 0;
        BEGIN_COLUMN_CHUNKS
        __global const SRC_T *sources[CHUNK];
        bool is_outside[CHUNK];
        UNROLL for (int t = 0; t < CHUNK; t++) {
            int row = border_index(first.y + y + done + t, src_rows, src_border);
            sources[t] = INPUT_ROW(SRC_T, src, GREATER(row, 0)) + left, is_outside[t] = row < 0;
        }
        VECTORIZE(64 / sizeof(column_t)) for (long i = begin; i < end; i++) {
            work_t total = columns[i];
            UNROLL for (int t = 0; t < CHUNK; t++) {
                SRC_T inside = sources[t][i];
                ADD_TAP(total, TO_WORK(is_outside[t] ? outside : inside), t);
            }
            columns[i] = total;
        }
        END_CHUNKS
        for (long i = begin; i < end; i++) line[i] = columns[i];
        for (int rest = 0; rest < length - (end - begin); rest++) {
            int i = rest < begin ? rest : rest + (end - begin);
            int column = border_element(left + i, src_cols, CHANNELS, src_border);
            bool has_twin = column >= left + begin && column < left + end;
            work_t total = column < 0 ? beyond : has_twin ? columns[column - left] : 0;
            if (column >= 0 && !has_twin) {
                BEGIN_COLUMN_CHUNKS
                for (int t = 0; t < CHUNK; t++) {
                    int row = border_index(first.y + y + done + t, src_rows, src_border);
                    ADD_TAP(total, TO_WORK(INPUT_ROW(SRC_T, src, row)[column]), t);
                }
                END_CHUNKS
            }
            line[i] = total;
        }
        for (long i = 0; i < count; i++) totals[i] = 0;
        BEGIN_ROW_CHUNKS
        VECTORIZE(64 / sizeof(work_t)) for (long i = 0; i < count; i++)
            UNROLL for (int t = 0; t < CHUNK; t++) ADD_TAP(totals[i], line[i + (done + t) * pixel], t);
        END_CHUNKS
        __global DST_T *outputs = OUTPUT_ROW(DST_T, dst, y) + x;
        VECTORIZE(64 / sizeof(work_t)) for (long i = 0; i < count; i++) outputs[i] = finish(totals[i], delta);
    }
}

#endif
