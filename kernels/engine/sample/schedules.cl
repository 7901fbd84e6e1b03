// The schedules of the sampling engine.

#define KERNEL_PARAMETERS SURROUNDINGS, OUTPUT(dst), int rows, int cols, PARAMETERS
#define EACH_TERM UNROLL for (int t = 0; t < TERMS; t++)

#if defined(TILE_ROWS)

#define PIXEL_BYTES (OUTPUT_CHANNELS * (int)sizeof(pixel_t))
#define TILE_QUADS (TILE_COLS * PIXEL_BYTES / 16)
#define IN_TILE(r) ((__local pixel_t *)tile[r] + item * OUTPUT_CHANNELS)

// Past the output's edge a work-item repeats the last pixel, which is cheaper than a test for each.
#define DECLARE_ROW(r) \
    int row[TERMS], y = LESSER(top + (r), rows - 1); \
    EACH_TERM row[t] = shared_terms[r][t];

INLINE void load_window(__global const uchar *first, long step, uint window[TAPS][ROW_WORDS]) {
    UNROLL for (int r = 0; r < TAPS; r++, first += step) {
        if (TAPS * CHANNELS <= 2) {
            UNROLL for (int e = 0; e < TAPS * CHANNELS; e++)
                PUT_ELEMENT(PIXEL_T, window[r], e, ((__global const pixel_t *)first)[e]);
        } else {
            LOAD_WORDS(PIXEL_T, window[r], ROW_WORDS, first);
        }
    }
}

// LocalTile: a work-item takes a column of the tile. It loads BATCH squares before it blends any, to hide the latency.
__kernel __attribute__((reqd_work_group_size(TILE_COLS, 1, 1))) void sample(KERNEL_PARAMETERS) {
    __local int shared_terms[TILE_ROWS][TERMS] __attribute__((aligned(16)));
    __local uint4 tile[TILE_ROWS][TILE_QUADS];
    int item = get_local_id(0), left = get_group_id(0) * TILE_COLS, top = get_group_id(1) * TILE_ROWS;
    int x = LESSER(left + item, cols - 1), column[TERMS];
    column_terms(x, PASSED, column);
    if (item < TILE_ROWS) {
        int row[TERMS];
        row_terms(LESSER(top + item, rows - 1), PASSED, row);
        EACH_TERM shared_terms[item][t] = row[t];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    DECLARE_INTERIOR
    PRAGMA(unroll 1) for (int first = 0; first < TILE_ROWS; first += BATCH) {
        place_t places[BATCH];
        bool is_interior = true;
        UNROLL for (int b = 0; b < BATCH; b++) {
            DECLARE_ROW(first + b)
            places[b] = locate(column, row, x, y, PASSED);
            is_interior &= IS_INTERIOR(places[b].x, places[b].y);
        }
        if (is_interior) {
            uint windows[BATCH][TAPS][ROW_WORDS];
            UNROLL for (int b = 0; b < BATCH; b++) {
                __global const pixel_t *corner = INPUT_ROW(pixel_t, src, (uint)places[b].y);
                load_window((__global const uchar *)(corner + (uint)places[b].x * CHANNELS), src_step, windows[b]);
            }
            UNROLL for (int b = 0; b < BATCH; b++) {
                DECLARE_ROW(first + b)
                blend_window(windows[b], column, row, places[b], PASSED, IN_TILE(first + b));
            }
        } else {
            PRAGMA(unroll 1) for (int r = first; r < first + BATCH; r++) {
                DECLARE_ROW(r)
                sample_anywhere(PASS_SURROUNDINGS, column, row, locate(column, row, x, y, PASSED), x, y, PASSED,
                                IN_TILE(r));
            }
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    int width_bytes = LESSER(cols - left, TILE_COLS) * PIXEL_BYTES;
    for (uint task = item; task < TILE_ROWS * TILE_QUADS; task += TILE_COLS) {
        int r = task / TILE_QUADS, q = task % TILE_QUADS;
        if (top + r >= rows || 16 * q >= width_bytes) continue;
        uint4 quad = tile[r][q];
        uint words[4] = {quad.s0, quad.s1, quad.s2, quad.s3};
        __global uchar *address = OUTPUT_ROW(uchar, dst, top + r) + (long)left * PIXEL_BYTES + 16 * q;
        STORE_ELEMENTS(uchar, words, 16, address, 0, width_bytes - 16 * q);
    }
}

#else

#define DECLARE_BAND \
    int left = get_global_id(0) * LINE_PIXELS, length = LESSER(LINE_PIXELS, cols - left); \
    int band = (rows + get_global_size(1) - 1) / get_global_size(1); \
    int top = get_global_id(1) * band, bottom = LESSER(top + band, rows);

#if CHANNELS

#define LANES 16

typedef struct __attribute__((packed)) {
    uint words[ROW_WORDS];
} window_row_t;

#define DECLARE_COLUMN(i) \
    int column[TERMS]; \
    EACH_TERM column[t] = columns[t][i];
#define PLACE_OF(i) ((place_t){xs[i], ys[i], phases_x[i], phases_y[i]})

// GatheredLine: vector loops find the places and blend. Between them plain moves copy the squares, which is faster
// than a CPU's gather instructions.
__kernel void sample(KERNEL_PARAMETERS) {
    int columns[TERMS][LINE_PIXELS], xs[LINE_PIXELS], ys[LINE_PIXELS], phases_x[LINE_PIXELS], phases_y[LINE_PIXELS];
    window_row_t gathered[TAPS][LINE_PIXELS] __attribute__((aligned(64)));
    DECLARE_BAND
    DECLARE_INTERIOR
    for (int i = 0; i < length; i++) {
        int column[TERMS];
        column_terms(left + i, PASSED, column);
        EACH_TERM columns[t][i] = column[t];
    }
    for (int y = top; y < bottom; y++) {
        int row[TERMS];
        row_terms(y, PASSED, row);
        VECTORIZE(LANES) for (int i = 0; i < length; i++) {
            DECLARE_COLUMN(i)
            place_t place = locate(column, row, left + i, y, PASSED);
            xs[i] = place.x, ys[i] = place.y, phases_x[i] = place.phase_x, phases_y[i] = place.phase_y;
        }
        __global pixel_t *outputs = OUTPUT_ROW(pixel_t, dst, y) + left * OUTPUT_CHANNELS;
        for (long next = 0; next < length;) {
            long begin = next;
            for (; next < length && IS_INTERIOR(xs[next], ys[next]); next++) {
                __global const uchar *corner =
                    (__global const uchar *)(INPUT_ROW(pixel_t, src, ys[next]) + (long)xs[next] * CHANNELS);
                UNROLL for (int r = 0; r < TAPS; r++)
                    gathered[r][next] = *(__global const window_row_t *)(corner + r * src_step);
            }
            VECTORIZE(LANES) for (long i = begin; i < next; i++) {
                DECLARE_COLUMN(i)
                uint window[TAPS][ROW_WORDS];
                UNROLL for (int w = 0; w < TAPS * ROW_WORDS; w++)
                    window[w / ROW_WORDS][w % ROW_WORDS] = gathered[w / ROW_WORDS][i].words[w % ROW_WORDS];
                blend_window(window, column, row, PLACE_OF(i), PASSED, outputs + i * OUTPUT_CHANNELS);
            }
            for (; next < length && !IS_INTERIOR(xs[next], ys[next]); next++) {
                DECLARE_COLUMN(next)
                sample_anywhere(PASS_SURROUNDINGS, column, row, PLACE_OF(next), left + next, y, PASSED,
                                outputs + next * OUTPUT_CHANNELS);
            }
        }
    }
}

#else

// Channelwise: no square is held whole.
__kernel void sample(KERNEL_PARAMETERS) {
    DECLARE_BAND
    for (int y = top; y < bottom; y++) {
        int row[TERMS], column[TERMS];
        row_terms(y, PASSED, row);
        for (int x = left; x < left + length; x++) {
            column_terms(x, PASSED, column);
            sample_anywhere(PASS_SURROUNDINGS, column, row, locate(column, row, x, y, PASSED), x, y, PASSED,
                            OUTPUT_ROW(pixel_t, dst, y) + x * channels * SPREAD);
        }
    }
}

#endif
#endif
