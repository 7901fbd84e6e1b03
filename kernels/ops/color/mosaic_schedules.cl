// Runs `demosaic` over an image whose first red pixel is at (RED_X, RED_Y).

// With 3 taps, the outermost pixels copy their inner neighbours.
#define MARGIN (TAPS == 3)

INLINE void demosaic_with_parity(const int *taps, int x, int y, pixel_t *out) {
    demosaic(taps, ((x ^ y) & 1) != (RED_X ^ RED_Y), (y & 1) == RED_Y, out);
}

INLINE void demosaic_edge_pixel(AREA(src), OUTPUT(dst), int x, int y) {
    int centre_x = CLAMPED(x, MARGIN, src_cols - 1 - MARGIN), centre_y = CLAMPED(y, MARGIN, src_rows - 1 - MARGIN);
    int taps[TAPS * TAPS];
    UNROLL for (int t = 0; t < TAPS * TAPS; t++) {
        int row = near_border_index(centre_y + t / TAPS - ANCHOR, src_rows, BORDER_REFLECT_101);
        int column = near_border_index(centre_x + t % TAPS - ANCHOR, src_cols, BORDER_REFLECT_101);
        taps[t] = INPUT_ROW(pixel_t, src, row)[column];
    }
    pixel_t out[TO];
    demosaic_with_parity(taps, centre_x, centre_y, out);
    UNROLL for (int c = 0; c < TO; c++) OUTPUT_ROW(pixel_t, dst, y)[x * TO + c] = out[c];
}

#if CPU_SCHEDULE

// RowLoop: a work-item takes BLOCK_ROWS whole rows.
__kernel void mosaic(INPUT(src), int src_rows, int src_cols, OUTPUT(dst)) {
    const int src_border = BORDER_REFLECT_101, top = get_global_id(1) * BLOCK_ROWS;
    long pixel = opaque(1);
    for (int y = top; y < LESSER(top + BLOCK_ROWS, src_rows); y++) {
        int centre_y = CLAMPED(y, MARGIN, src_rows - 1 - MARGIN);
        __global const pixel_t *sources[TAPS];
        UNROLL for (int r = 0; r < TAPS; r++)
            sources[r] = INPUT_ROW(pixel_t, src, near_border_index(centre_y + r - ANCHOR, src_rows, src_border));
        __global pixel_t *outputs = OUTPUT_ROW(pixel_t, dst, y);
        VECTORIZE(TAPS == 3 ? 32 : 16) for (long x = ANCHOR; x < src_cols - ANCHOR; x++) {
            int taps[TAPS * TAPS];
            pixel_t out[TO];
            UNROLL for (int t = 0; t < TAPS * TAPS; t++) taps[t] = sources[t / TAPS][x + (t % TAPS - ANCHOR) * pixel];
            demosaic_with_parity(taps, x, centre_y, out);
            UNROLL for (int c = 0; c < TO; c++) outputs[x * TO + c] = out[c];
        }
        for (int edge = 0; edge < 2 * ANCHOR; edge++)
            demosaic_edge_pixel(PASS_AREA(src), PASS(dst), edge < ANCHOR ? edge : src_cols - 2 * ANCHOR + edge, y);
    }
}

#else

// RegisterBlock: a work-item takes a block with even sides, so each pixel's colour is known when compiling.
__kernel void mosaic(INPUT(src), int src_rows, int src_cols, OUTPUT(dst)) {
    const int src_border = BORDER_REFLECT_101;
    int left = get_global_id(0) * BLOCK_COLS, top = get_global_id(1) * BLOCK_ROWS;
    if (left >= src_cols || top >= src_rows) return;
    LOAD_WINDOW(window, PIXEL_T, 1, BLOCK_ROWS + TAPS - 1, BLOCK_COLS + TAPS - 1, src, left - ANCHOR, top - ANCHOR, 0)
    int width = LESSER(src_cols - left, BLOCK_COLS), height = LESSER(src_rows - top, BLOCK_ROWS);
    UNROLL for (int r = 0; r < BLOCK_ROWS; r++) {
        uint words[WORDS_FOR(PIXEL_T, BLOCK_COLS * TO)];
        UNROLL for (int i = 0; i < BLOCK_COLS; i++) {
            int taps[TAPS * TAPS];
            pixel_t out[TO];
            UNROLL for (int t = 0; t < TAPS * TAPS; t++) taps[t] = ELEMENT(PIXEL_T, window[r + t / TAPS], i + t % TAPS);
            demosaic_with_parity(taps, i, r, out);
            UNROLL for (int c = 0; c < TO; c++) PUT_ELEMENT(PIXEL_T, words, i * TO + c, out[c]);
        }
        __global pixel_t *address = OUTPUT_ROW(pixel_t, dst, top + r) + left * TO;
        if (r < height) STORE_ELEMENTS(PIXEL_T, words, BLOCK_COLS * TO, address, 0, width * TO);
    }
    if (!MARGIN || (left > 0 && top > 0 && left + width < src_cols && top + height < src_rows)) return;
    PRAGMA(unroll 1) for (int y = top; y < top + height; y++) {
        // On the first and the last row every pixel is outermost; elsewhere only a block's first or last can be.
        bool is_outer_row = y == 0 || y == src_rows - 1;
        PRAGMA(unroll 1) for (int x = left; x < left + width; x += is_outer_row ? 1 : GREATER(width - 1, 1))
            if (is_outer_row || x == 0 || x == src_cols - 1) demosaic_edge_pixel(PASS_AREA(src), PASS(dst), x, y);
    }
}

#endif
