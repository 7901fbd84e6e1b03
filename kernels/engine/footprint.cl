// The schedules of the footprint engine. A tile holds converted lines, PITCH apart, with one line for each plane.
//
// `pieces` is their count, then for each: its left and top in the window; the values and rows that it adds to a tile;
// and for runs of 4, 2 and 1 taps, their count and their offsets in the tile. Every run has 4 places in `weights`.

typedef JOIN(WORK_T, 4) weights_t;

#define PARAMETERS \
    SOURCE, OUTPUT(dst), int rows, int width, int channels, int2 anchor, work_t parameter, __global const int *pieces, \
        __global const weights_t *weights

// Adds a run of `length` taps, which starts at `values`, to the totals of ITEM_ROWS outputs below one another.
#define ADD_RUN(length, values, totals, centres) \
    UNROLL for (int line = 0; line < ITEM_ROWS + length - 1; line++) { \
        work_t pixel[PLANES]; \
        UNROLL for (int p = 0; p < PLANES; p++) pixel[p] = (values)[(line * PLANES + p) * PITCH]; \
        UNROLL for (int t = 0; t < length; t++) \
            if (line >= t && line - t < ITEM_ROWS) \
                add_tap(totals[line - t], pixel, centres[line - t], run_weights[t], parameter); \
    }

// Repeats STATEMENT for the next list of runs, each with its `offset` and `run_weights`.
#define FOR_RUNS(next, next_weights, STATEMENT) \
    for (int runs = *next++; runs > 0; runs--) { \
        int offset = *next++; \
        weights_t four = *next_weights++; \
        work_t run_weights[4] = {four.s0, four.s1, four.s2, four.s3}; \
        STATEMENT \
    }

#if !CPU_SCHEDULE

// A group shares a tile in local memory, and each item keeps its totals in registers.
__kernel void apply_footprint(PARAMETERS, __local work_t *tile) {
    int column = get_local_id(0), item_row = get_local_id(1), group_rows = get_local_size(1);
    int left = get_group_id(0) * get_local_size(0), top = get_group_id(1) * group_rows * ITEM_ROWS;
    int x = left + column, y = top + item_row * ITEM_ROWS;
    work_t totals[ITEM_ROWS][TOTALS], centres[ITEM_ROWS][PLANES];
    UNROLL for (int r = 0; r < ITEM_ROWS; r++) {
        start(totals[r]);
#if READS_CENTRE
        int centre_x = first.x + anchor.x + LESSER(x, width - 1);
        int centre_y = first.y + anchor.y + LESSER(y + r, rows - 1);
        UNROLL for (int p = 0; p < PLANES; p++)
            centres[r][p] = TO_WORK(INPUT_ROW(SRC_T, src, centre_y)[centre_x * PLANES + p]);
#endif
    }
    for (int remaining = *pieces++; remaining > 0; remaining--) {
        int piece_left = (first.x + pieces[0]) * channels + left * PLANES, piece_top = first.y + pieces[1] + top;
        int length = get_local_size(0) + pieces[2], lines = group_rows * ITEM_ROWS + pieces[3];
        pieces += 4;
        barrier(CLK_LOCAL_MEM_FENCE);
        bool has_all_rows = piece_top >= 0 && piece_top + lines <= src_rows;
        for (int i = column; i < length; i += get_local_size(0)) {
            int element = piece_left + i * PLANES, inside = border_element(element, src_cols, channels, src_border);
            if (has_all_rows && inside >= 0) {
                PRAGMA(unroll 4) for (int line = item_row; line < lines; line += group_rows) {
                    __global const SRC_T *pixel = INPUT_ROW(SRC_T, src, piece_top + line) + inside;
                    UNROLL for (int p = 0; p < PLANES; p++) tile[(line * PLANES + p) * PITCH + i] = TO_WORK(pixel[p]);
                }
            } else {
                for (int line = item_row; line < lines; line += group_rows)
                    UNROLL for (int p = 0; p < PLANES; p++) tile[(line * PLANES + p) * PITCH + i] =
                        TO_WORK(fetch(PASS_AREA(src), outside, channels, element + p, piece_top + line));
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        __local const work_t *corner = tile + item_row * (ITEM_ROWS * PLANES * PITCH) + column;
        FOR_RUNS(pieces, weights, ADD_RUN(4, corner + offset, totals, centres))
        FOR_RUNS(pieces, weights, ADD_RUN(2, corner + offset, totals, centres))
        FOR_RUNS(pieces, weights, ADD_RUN(1, corner + offset, totals, centres))
    }
    UNROLL for (int r = 0; r < ITEM_ROWS; r++) {
        dst_t results[PLANES];
        finish(totals[r], centres[r], parameter, results);
        if (x < width && y + r < rows)
            UNROLL for (int p = 0; p < PLANES; p++) OUTPUT_ROW(DST_T, dst, y + r)[x * PLANES + p] = results[p];
    }
}

#else

// Converts `length` pixels of a row into PLANES lines.
INLINE void load_planes(work_t *lines, AREA(src), outside_t outside, int channels, int left, int y, int length) {
#if PLANES == 1
    load_line(lines, PASS_AREA(src), outside, channels, left, y, length);
#else
    work_t pixels[PITCH][PLANES] WITH_SPARE_LANES;
    load_line(pixels[0], PASS_AREA(src), outside, PLANES, left, y, length * PLANES);
    VECTORIZE(LANES) for (long i = 0; i < WHOLE_VECTORS(length); i++)
        UNROLL for (int p = 0; p < PLANES; p++) lines[p * PITCH + i] = pixels[i][p];
#endif
}

#define ADD_RUN_TO_LINES(length) \
    VECTORIZE(LANES) for (long i = 0; i < WHOLE_VECTORS(count); i++) { \
        work_t totals[ITEM_ROWS][TOTALS], centres[ITEM_ROWS][PLANES]; \
        UNROLL for (int r = 0; r < ITEM_ROWS; r++) { \
            UNROLL for (int k = 0; k < TOTALS; k++) totals[r][k] = all_totals[block + r][k][i]; \
            UNROLL for (int p = 0; p < PLANES * READS_CENTRE; p++) centres[r][p] = all_centres[block + r][p][i]; \
        } \
        ADD_RUN(length, tile[block][0] + offset + i, totals, centres) \
        UNROLL for (int r = 0; r < ITEM_ROWS; r++) \
            UNROLL for (int k = 0; k < TOTALS; k++) all_totals[block + r][k][i] = totals[r][k]; \
    }

// A work-item has a private tile, and sweeps each run along its lines.
__kernel void apply_footprint(PARAMETERS) {
    work_t tile[CPU_TILE_ROWS + MAX_PIECE_ROWS - 1][PLANES][PITCH] __attribute__((aligned(64))) WITH_SPARE_LANES;
    work_t all_totals[CPU_TILE_ROWS][TOTALS][TILE_WIDTH] __attribute__((aligned(64)));
    work_t all_centres[READS_CENTRE ? CPU_TILE_ROWS : 1][PLANES][PITCH] __attribute__((aligned(64))) WITH_SPARE_LANES;
    int left = get_global_id(0) * TILE_WIDTH, top = get_global_id(1) * CPU_TILE_ROWS;
    int count = LESSER(TILE_WIDTH, width - left), height = LESSER(CPU_TILE_ROWS, rows - top);
    work_t nothing[TOTALS];
    start(nothing);
    for (int r = 0; r < CPU_TILE_ROWS; r++) {
        UNROLL for (int k = 0; k < TOTALS; k++)
            VECTORIZE(LANES) for (long i = 0; i < TILE_WIDTH; i++) all_totals[r][k][i] = nothing[k];
        if (READS_CENTRE)
            load_planes(all_centres[r][0], PASS_AREA(src), outside, channels, (first.x + anchor.x + left) * PLANES,
                        first.y + anchor.y + top + r, count);
    }
    for (int remaining = *pieces++; remaining > 0; remaining--) {
        int piece_left = (first.x + pieces[0]) * channels + left * PLANES, piece_top = first.y + pieces[1] + top;
        for (int line = 0; line < CPU_TILE_ROWS + pieces[3]; line++)
            load_planes(tile[line][0], PASS_AREA(src), outside, channels, piece_left, piece_top + line,
                        count + pieces[2]);
        __global const int *runs_of_piece = pieces + 4;
        __global const weights_t *weights_of_piece = weights;
        for (int block = 0; block < height; block += ITEM_ROWS) {
            pieces = runs_of_piece, weights = weights_of_piece;
            FOR_RUNS(pieces, weights, ADD_RUN_TO_LINES(4))
            FOR_RUNS(pieces, weights, ADD_RUN_TO_LINES(2))
            FOR_RUNS(pieces, weights, ADD_RUN_TO_LINES(1))
        }
    }
    for (int r = 0; r < height; r++) {
        __global dst_t *outputs = OUTPUT_ROW(DST_T, dst, top + r) + left * PLANES;
        VECTORIZE(LANES) for (long i = 0; i < count; i++) {
            work_t totals[TOTALS], centre[PLANES];
            dst_t results[PLANES];
            UNROLL for (int k = 0; k < TOTALS; k++) totals[k] = all_totals[r][k][i];
            UNROLL for (int p = 0; p < PLANES * READS_CENTRE; p++) centre[p] = all_centres[r][p][i];
            finish(totals, centre, parameter, results);
            UNROLL for (int p = 0; p < PLANES; p++) outputs[i * PLANES + p] = results[p];
        }
    }
}

#endif
