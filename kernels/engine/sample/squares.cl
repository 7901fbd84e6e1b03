// The schedules that load a whole square for each output.

#if defined(TILE_ROWS)

#define TILE_QUADS (TILE_COLS * PIXEL_BYTES / 16)
#define IN_TILE(r) ((__local pixel_t *)tile[r] + item * CHANNELS)

// LocalTile: a work-item takes a column of the tile. It loads BATCH squares before it blends any, to hide the latency.
__kernel __attribute__((reqd_work_group_size(TILE_COLS, 1, 1))) void sample(KERNEL_PARAMETERS) {
    __local uint4 tile[TILE_ROWS][TILE_QUADS];
    DECLARE_TILE
    DECLARE_BASE
    DECLARE_INTERIOR
    uint put_off = 0;
    PRAGMA(unroll 1) for (int first = 0; first < height; first += BATCH) {
        place_t places[BATCH];
        bool is_interior = true;
        UNROLL for (int b = 0; b < BATCH; b++) {
            DECLARE_ROW(first + b)
            places[b] = locate(column, row, x, y, PASSED);
            is_interior &= IS_INTERIOR(places[b]);
        }
        if (!is_interior) {
            put_off |= ((1u << BATCH) - 1) << first;
            continue;
        }
        pixel_t squares[BATCH][TAPS][ROW_ELEMENTS];
        UNROLL for (int b = 0; b < BATCH; b++) {
            UNROLL for (int r = 0; r < TAPS; r++)
                LOAD_ROW(squares[b][r], OFFSET_OF(places[b]) + r * (offset_t)src_step, places[b].y + r, places[b].x)
        }
        UNROLL for (int b = 0; b < BATCH; b++) {
            DECLARE_ROW(first + b)
            blend_square(squares[b], column, row, places[b], PASSED, IN_TILE(first + b));
        }
    }
    // Squares on the edge come last, when their neighbours have brought most of their pixels into the cache.
    PRAGMA(unroll 1) for (int r = 0; put_off; r++, put_off >>= 1) {
        if (!(put_off & 1)) continue;
        DECLARE_ROW(r)
        sample_anywhere(PASS_SURROUNDINGS, column, row, locate(column, row, x, y, PASSED), x, y, PASSED, IN_TILE(r));
    }
#if FUSES_STORES
    if (item < width)
        PRAGMA(unroll 2) for (int r = 0; r < height; r++) STORE_PIXEL(top + r, x, IN_TILE(r)[c])
#else
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    PRAGMA(unroll 1) for (uint task = item; task < height * TILE_QUADS; task += TILE_COLS) {
        uint r = task / TILE_QUADS, q = task % TILE_QUADS;
        int bytes_left = width * PIXEL_BYTES - 16 * q;
        if (bytes_left <= 0) continue;
        uint4 quad = tile[r][q];
        uint words[4] = {quad.s0, quad.s1, quad.s2, quad.s3};
        __global uchar *address = OUTPUT_ROW(uchar, dst, top + r) + (long)left * PIXEL_BYTES + 16 * q;
        STORE_ELEMENTS(uchar, words, 16, address, 0, bytes_left);
    }
#endif
}

#elif CHANNELS

#define ON_EDGE ((offset_t)-1)

// GatheredLine: one vector loop finds the squares, and another blends copies of them.
__kernel void sample(KERNEL_PARAMETERS) {
    int phases_x[LINE_PIXELS], phases_y[LINE_PIXELS], xs[LINE_PIXELS], ys[LINE_PIXELS];
    offset_t offsets[LINE_PIXELS + 1];
    packed_row_t gathered[TAPS][LINE_PIXELS] __attribute__((aligned(64)));
    DECLARE_LINE
    DECLARE_BASE
    DECLARE_INTERIOR
    offsets[length] = ON_EDGE;
    for (int y = top; y < bottom; y++) {
        int row[TERMS];
        row_terms(y, PASSED, row);
        VECTORIZE(LANES) for (int i = 0; i < length; i++) {
            DECLARE_COLUMN(i)
            place_t place = locate(column, row, left + i, y, PASSED);
            offsets[i] = IS_INTERIOR(place) ? OFFSET_OF(place) : ON_EDGE;
            phases_x[i] = place.phase_x, phases_y[i] = place.phase_y;
            if (FUSES_LOADS) xs[i] = place.x, ys[i] = place.y;
        }
#if FUSES_STORES
        pixel_t outputs[LINE_PIXELS * CHANNELS];
#else
        __global pixel_t *outputs = OUTPUT_ROW(pixel_t, dst, y) + left * CHANNELS;
#endif
        for (long next = 0; next < length;) {
            long begin = next;
            for (offset_t offset; (offset = offsets[next]) != ON_EDGE; next++) {
                UNROLL for (int r = 0; r < TAPS; r++)
                    GATHER_ROW(gathered[r][next], base + r * src_step + offset, ys[next] + r, xs[next])
            }
            // The next lines' squares mostly lie just below these.
            for (long i = begin; !FUSES_LOADS && i < next; i += GREATER(32 / (TAPS * PIXEL_BYTES), 1))
                UNROLL for (int r = 0; r < LESSER(TAPS, 2); r++)
                    read_ahead(base + (TAPS + 2 + r) * src_step + offsets[i], 1);
            VECTORIZE(LANES) for (long i = begin; i < next; i++) {
                DECLARE_COLUMN(i)
                pixel_t square[TAPS][ROW_ELEMENTS];
                UNROLL for (int r = 0; r < TAPS; r++) unpack_gathered(&gathered[r][i], square[r]);
                place_t place = {0, 0, phases_x[i], phases_y[i]};
                blend_square(square, column, row, place, PASSED, outputs + i * CHANNELS);
            }
            for (; next < length && offsets[next] == ON_EDGE; next++) {
                DECLARE_COLUMN(next)
                sample_anywhere(PASS_SURROUNDINGS, column, row, locate(column, row, left + next, y, PASSED),
                                left + next, y, PASSED, outputs + next * CHANNELS);
            }
        }
        if (FUSES_STORES)
            VECTORIZE(LANES) for (long i = 0; i < length; i++) STORE_PIXEL(y, left + i, outputs[i * CHANNELS + c])
    }
}

#else

// Channelwise: no square is held whole.
__kernel void sample(KERNEL_PARAMETERS) {
    int left = get_global_id(0) * LINE_PIXELS, top = get_global_id(1) * band;
    for (int y = top; y < LESSER(top + band, rows); y++) {
        int row[TERMS], column[TERMS];
        row_terms(y, PASSED, row);
        for (int x = left; x < LESSER(left + LINE_PIXELS, cols); x++) {
            column_terms(x, PASSED, column);
            sample_anywhere(PASS_SURROUNDINGS, column, row, locate(column, row, x, y, PASSED), x, y, PASSED,
                            OUTPUT_ROW(pixel_t, dst, y) + x * channels);
        }
    }
}

#endif
