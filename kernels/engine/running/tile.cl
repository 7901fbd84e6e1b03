// The GPU schedule. A group slides down the columns of a tile into local memory, then along its rows.

// The elements that an item takes down the tile: those of one word.
#define WORD_LANES (sizeof(SRC_T) < 4 ? 4 / (int)sizeof(SRC_T) : 1)
#define RUN_ELEMENTS (RUN_PIXELS * CHANNELS)
// In place of the offset of a row beyond a constant border.
#define NO_ROW UINT_MAX

#if IS_PAIRED
#define CELLS 2
typedef uint cell_t;
#else
#define CELLS WORD_LANES
typedef work_t cell_t;
#endif

// The rows of a tile's windows. Each lies its offset times `unit` bytes below the base row.
typedef struct {
    __local const uint *offsets;
    uint unit;
    int side;
} rows_t;

// With `is_plain`, every row exists and is aligned like the base row. No load sits in a branch, where it would wait for
// the one before.
#define LOAD_WORD(values, t) \
    do { \
        uint offset = rows.offsets[top + (t)]; \
        bool exists = is_plain || offset != NO_ROW; \
        __global const uchar *address = column + (ulong)(exists ? offset : 0) * (is_plain ? 4 : rows.unit); \
        uint skew = is_plain ? 0 : misalignment(address, 4); \
        __global const uint *words = (__global const uint *)(address - skew); \
        uint loaded = word_between(words[0], words[skew != 0], 8 * skew), word[1] = {exists ? loaded : outside_word}; \
        UNROLL for (int l = 0; l < CELLS; l++) values[l] = LIFT(FORMED(word, l)); \
    } while (0)

INLINE void slide_word_down(__global const uchar *column, rows_t rows, bool is_plain, uint outside_word,
                            __local COLUMN_T *line, int pitch) {
    PRAGMA(unroll 1) for (int top = 0; top < TILE_ROWS; top += BLOCK_Y) {
        cell_t middle[CELLS], totals[BLOCK_Y][CELLS];
        UNROLL for (int l = 0; l < CELLS; l++) middle[l] = RANKED(IDENTITY);
        SLIDE(cell_t, totals, BLOCK_Y, CELLS, rows.side, middle, BLOCK_Y, BATCH_Y, LOAD_WORD);
        UNROLL for (int r = 0; r < BLOCK_Y; r++) {
            uint words[WORDS_FOR(COLUMN_T, WORD_LANES)];
            UNROLL for (int l = 0; l < WORD_LANES; l++)
                PUT_ELEMENT(COLUMN_T, words, l, UNRANKED(UNPAIRED(totals[r][l % CELLS], l)));
            UNROLL for (int w = 0; w < WORDS_FOR(COLUMN_T, WORD_LANES); w++)
                ((__local uint *)(line + (top + r) * pitch))[w] = words[w];
        }
    }
}

#define LOAD_ELEMENT(values, t) \
    do { \
        uint offset = rows.offsets[top + (t)]; \
        SRC_T loaded = *(__global const SRC_T *)(column + (ulong)(offset != NO_ROW ? offset : 0) * rows.unit); \
        values[0] = LIFT(is_inside && offset != NO_ROW ? TO_WORK(loaded) : TO_WORK(beyond)); \
    } while (0)

INLINE void slide_element_down(__global const uchar *column, rows_t rows, bool is_inside, SRC_T beyond,
                               __local COLUMN_T *line, int pitch) {
    PRAGMA(unroll 1) for (int top = 0; top < TILE_ROWS; top += BLOCK_Y) {
        work_t middle[1] = {IDENTITY}, totals[BLOCK_Y][1];
        SLIDE(work_t, totals, BLOCK_Y, 1, rows.side, middle, BLOCK_Y, BATCH_Y, LOAD_ELEMENT);
        UNROLL for (int r = 0; r < BLOCK_Y; r++) line[(top + r) * pitch] = (COLUMN_T)totals[r][0];
    }
}

#define LOAD_PIXEL(values, t) \
    do { \
        UNROLL for (int c = 0; c < CHANNELS; c++) values[c] = line[(block + (t)) * CHANNELS + c]; \
    } while (0)

__kernel void running_tile(SOURCE, OUTPUT(dst), int rows, int cols, int2 size, parameters_t parameters, int tile_runs,
                           int pitch, __local long *aligned_tile, __local work_t *run_totals,
                           __local uint *row_offsets) {
    __local COLUMN_T *tile = (__local COLUMN_T *)aligned_tile;
    int item = get_local_id(0), items = get_local_size(0);
    int left = get_group_id(0) * tile_runs * RUN_PIXELS, top = get_group_id(1) * TILE_ROWS;
    int runs = LESSER(tile_runs, (cols - left + RUN_PIXELS - 1) / RUN_PIXELS);

    // No border sends a window further up than this.
    int span = TILE_ROWS + size.y - 1, base_row = GREATER(LESSER(first.y + top, src_rows - 1) - span, 0);
    bool is_skewed = src_step % 4 != 0;
    rows_t down = {row_offsets, is_skewed ? 1 : 4, size.y};
    for (int t = item; t < span; t += items) {
        int row = border_index(first.y + top + t, src_rows, src_border);
        row_offsets[t] = row < 0 ? NO_ROW : (row - base_row) * (uint)(is_skewed ? src_step : src_step / 4);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    // The tile starts at `origin`, a little early, so that whole words of the base row fall on whole words of it.
    __global const SRC_T *base = INPUT_ROW(SRC_T, src, base_row);
    int lead = misalignment(base + (first.x + left) * CHANNELS, 4) / sizeof(SRC_T);
    int origin = (first.x + left) * CHANNELS - lead, count = lead + runs * RUN_ELEMENTS + (size.x - 1) * CHANNELS;
    int begin = 0, end = 0;
    if (WORD_LANES > 1) {
        bool has_rows = src_border != BORDER_CONSTANT || (first.y + top >= 0 && first.y + top + span <= src_rows);
        int last = src_cols * CHANNELS - origin - is_skewed * WORD_LANES;
        begin = (CLAMPED(is_skewed * WORD_LANES - origin, 0, count) + WORD_LANES - 1) & -WORD_LANES;
        end = GREATER(LESSER(last, count + WORD_LANES - 1) & -WORD_LANES, begin);
        for (int i = begin + item * WORD_LANES; i < end; i += items * WORD_LANES) {
            uint outside_word[2];
            UNROLL for (int l = 0; l < WORD_LANES; l++)
                PUT_ELEMENT(SRC_T, outside_word, l, outside_element(outside, origin + i + l, CHANNELS));
            __global const uchar *column = (__global const uchar *)(base + origin + i);
            if (has_rows && !is_skewed) slide_word_down(column, down, true, 0, tile + i, pitch);
            else slide_word_down(column, down, false, outside_word[0], tile + i, pitch);
        }
    }
    // The last items, which are the likeliest to be idle, take the elements at the area's edges and beyond.
    for (int rest = items - 1 - item; rest < begin + GREATER(count - end, 0); rest += items) {
        int i = rest < begin ? rest : rest + (end - begin);
        int inside = border_element(origin + i, src_cols, CHANNELS, src_border);
        slide_element_down((__global const uchar *)(base + GREATER(inside, 0)), down, inside >= 0,
                           outside_element(outside, origin + i, CHANNELS), tile + i, pitch);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    int whole_runs = USES_RUN_TOTALS ? size.x / RUN_PIXELS : 1;
#if USES_RUN_TOTALS
    for (int task = item + TILE_ROWS; task < (runs + whole_runs - 1) * TILE_ROWS; task += items) {
        __local const COLUMN_T *line = tile + task % TILE_ROWS * pitch + lead + task / TILE_ROWS * RUN_ELEMENTS;
        UNROLL for (int c = 0; c < CHANNELS; c++) {
            work_t total = line[c];
            UNROLL for (int t = 1; t < RUN_PIXELS; t++) total = COMBINE(total, (work_t)line[t * CHANNELS + c]);
            run_totals[task * CHANNELS + c] = total;
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#endif

    for (int task = item; task < runs * TILE_ROWS; task += items) {
        int r = (uint)task % TILE_ROWS, run = (uint)task / TILE_ROWS, x = (left + run * RUN_PIXELS) * CHANNELS;
        if (top + r >= rows) continue;
        __local const COLUMN_T *line = tile + r * pitch + lead + run * RUN_ELEMENTS;
        uint words[WORDS_FOR(DST_T, RUN_ELEMENTS)];
        UNROLL for (int block = 0; block < RUN_PIXELS; block += BLOCK_X) {
            work_t middle[CHANNELS], totals[BLOCK_X][CHANNELS];
            UNROLL for (int c = 0; c < CHANNELS; c++) middle[c] = IDENTITY;
            for (int whole = 1; whole < whole_runs; whole++)
                UNROLL for (int c = 0; c < CHANNELS; c++)
                    middle[c] = COMBINE(middle[c], run_totals[(task + whole * TILE_ROWS) * CHANNELS + c]);
            SLIDE(work_t, totals, BLOCK_X, CHANNELS, size.x, middle, whole_runs * BLOCK_X, 8, LOAD_PIXEL);
            UNROLL for (int i = 0; i < BLOCK_X * CHANNELS; i++)
                PUT_ELEMENT(DST_T, words, block * CHANNELS + i,
                            finish(totals[i / CHANNELS][i % CHANNELS], &parameters));
        }
        __global DST_T *outputs = OUTPUT_ROW(DST_T, dst, top + r) + x;
        STORE_ELEMENTS(DST_T, words, RUN_ELEMENTS, outputs, 0, cols * CHANNELS - x);
    }
}
