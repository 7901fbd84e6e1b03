// Cuts an image into overlapping tiles for a correlation, and puts the results together.
//
// The weights are real, so two tiles travel as the real and the imaginary parts of one plane. The planes lie side by
// side: those of the weights, if any, and then each channel of each pair of tiles.

typedef JOIN(T, 2) complex_t;

typedef struct {
    // A tile's size, and the outputs that it gives.
    int width, height, step_x, step_y;
    int tiles_across, first_pair, channels;
    int weight_planes, planes;
} tiling_t;

// A GPU's work-item takes a few rows of one column, and a CPU's whole rows.
#define FIRST_X (CPU_SCHEDULE ? 0 : (int)get_global_id(0))
#define END_X(width) (CPU_SCHEDULE ? (width) : LESSER(FIRST_X + 1, width))
#define PLANE_ROW(y) (planes + ((long)(y) * tiling.planes + plane) * tiling.width)

// Where the two tiles of a plane start.
INLINE int4 corners_of(tiling_t tiling, uint plane) {
    const uint tile = 2 * (tiling.first_pair + plane / tiling.channels), down = tile / tiling.tiles_across;
    const int across = tile - down * tiling.tiles_across, x = across * tiling.step_x, y = down * tiling.step_y;
    return across + 1 < tiling.tiles_across ? (int4)(x, y, x + tiling.step_x, y) : (int4)(x, y, 0, y + tiling.step_y);
}

// The area's row or column for a place in the tiles, or -1 for zeros. Places beyond those needed count as 0, so that
// the result does not depend on them even in its rounding.
#define ROW_FOR(place) ((place) < needed.y ? border_index(first.y + (place), src_rows, src_border) : -1)
#define COLUMN_FOR(place) ((place) < needed.x ? border_index(first.x + (place), src_cols, src_border) : -1)
#define PIXEL(row, column) (T) INPUT_ROW(SRC_T, src, row)[(column) * channels + channel]
#define PIXEL_OR_ZERO(row, column) (((row) | (column)) < 0 ? 0 : PIXEL(row, column))

// `first` is where the window of output (0, 0) starts in the area.
__kernel void cut_tiles(AREA(src), int2 first, int2 needed, __global const WEIGHT_T *restrict weights, int2 window,
                        __global complex_t *restrict planes, tiling_t tiling) {
    const uint plane = (uint)get_global_id(1) % tiling.planes;
    const int top = (uint)get_global_id(1) / tiling.planes * ITEM_ROWS, end = END_X(tiling.width);
    if (FIRST_X >= end || top >= tiling.height) return;
    const int bottom = LESSER(top + ITEM_ROWS, tiling.height);
    if (plane < tiling.weight_planes) {
        for (int x = FIRST_X; x < end; x++) {
            T column[ITEM_ROWS];
            UNROLL for (int r = 0; r < ITEM_ROWS; r++) {
                const long place = ((long)(top + r) * window.x + x) * tiling.weight_planes + plane;
                column[r] = x < window.x && top + r < window.y ? weights[place] : 0;
            }
            UNROLL for (int r = 0; r < ITEM_ROWS; r++)
                if (top + r < bottom) PLANE_ROW(top + r)[x] = (complex_t)(column[r], (T)0);
        }
        return;
    }
    const int4 corners = corners_of(tiling, plane - tiling.weight_planes);
    const int channels = tiling.channels, channel = (plane - tiling.weight_planes) % channels;
#if CPU_SCHEDULE
    const int2 lefts = first.x + corners.even;
    for (int y = top; y < bottom; y++) {
        __global T *parts = (__global T *)PLANE_ROW(y);
        const int2 rows = (int2)(ROW_FOR(corners.s1 + y), ROW_FOR(corners.s3 + y));
        // Between these columns neither tile meets a border.
        const int start = CLAMPED(-LESSER(lefts.s0, lefts.s1), 0, end);
        const int room = LESSER(first.x + needed.x, src_cols) - GREATER(lefts.s0, lefts.s1);
        const int stop = CLAMPED(room, start, end);
#define COPY_PLAIN \
    VECTORIZE(16) for (long x = start; x < stop; x++) { \
        const T real = PIXEL(GREATER(rows.s0, 0), lefts.s0 + x), imaginary = PIXEL(GREATER(rows.s1, 0), lefts.s1 + x); \
        parts[2 * x] = rows.s0 < 0 ? 0 : real, parts[2 * x + 1] = rows.s1 < 0 ? 0 : imaginary; \
    }
        // Seeing one channel, the compiler loads whole vectors.
        if (channels == 1) COPY_PLAIN
        else COPY_PLAIN
        for (int rest = 0; rest < end - (stop - start); rest++) {
            const int x = rest < start ? rest : rest + (stop - start);
            const int2 columns = (int2)(COLUMN_FOR(corners.s0 + x), COLUMN_FOR(corners.s2 + x));
            parts[2 * x] = PIXEL_OR_ZERO(rows.s0, columns.s0), parts[2 * x + 1] = PIXEL_OR_ZERO(rows.s1, columns.s1);
        }
    }
#else
    // All the places come first, so that the loads overlap.
    const int2 columns = (int2)(COLUMN_FOR(corners.s0 + FIRST_X), COLUMN_FOR(corners.s2 + FIRST_X));
    int2 rows[ITEM_ROWS];
    if (first.y + corners.s1 + top >= 0 && corners.s3 + top + ITEM_ROWS <= LESSER(needed.y, src_rows - first.y)) {
        UNROLL for (int r = 0; r < ITEM_ROWS; r++) rows[r] = first.y + corners.odd + top + r;
    } else {
        UNROLL for (int r = 0; r < ITEM_ROWS; r++)
            rows[r] = (int2)(ROW_FOR(corners.s1 + top + r), ROW_FOR(corners.s3 + top + r));
    }
    complex_t pixels[ITEM_ROWS];
    UNROLL for (int r = 0; r < ITEM_ROWS; r++) {
        const uint2 row = as_uint2(max(rows[r], (int2)0)), column = as_uint2(max(columns, (int2)0));
        pixels[r] = (complex_t)(PIXEL(row.s0, column.s0), PIXEL(row.s1, column.s1));
    }
    UNROLL for (int r = 0; r < ITEM_ROWS; r++) {
        const int2 outside = rows[r] | columns;
        const complex_t both = (complex_t)(outside.s0 < 0 ? 0 : pixels[r].x, outside.s1 < 0 ? 0 : pixels[r].y);
        if (top + r < bottom) PLANE_ROW(top + r)[FIRST_X] = both;
    }
#endif
}

__kernel void join_tiles(__global const complex_t *restrict planes, tiling_t tiling, OUTPUT(dst), int rows, int cols,
                         T delta) {
    const uint plane = (uint)get_global_id(1) % tiling.planes;
    const int top = (uint)get_global_id(1) / tiling.planes * ITEM_ROWS;
    if (plane < tiling.weight_planes || FIRST_X >= tiling.step_x || top >= tiling.step_y) return;
    const int4 corners = corners_of(tiling, plane - tiling.weight_planes);
    const int channels = tiling.channels, channel = (plane - tiling.weight_planes) % channels;
#if !CPU_SCHEDULE
    complex_t sums[ITEM_ROWS];
    UNROLL for (int r = 0; r < ITEM_ROWS; r++) sums[r] = PLANE_ROW(LESSER(top + r, tiling.step_y - 1))[FIRST_X];
#endif
    UNROLL for (int part = 0; part < 2; part++) {
        const int2 corner = part ? corners.hi : corners.lo;
        const int end = END_X(LESSER(tiling.step_x, cols - corner.x)), bottom = LESSER(tiling.step_y, rows - corner.y);
#define RESULT(row) OUTPUT_ROW(DST_T, dst, corner.y + (row))[(long)(corner.x + x) * channels + channel]
#if CPU_SCHEDULE
        for (int y = top; y < LESSER(top + ITEM_ROWS, bottom); y++) {
            __global const T *parts = (__global const T *)PLANE_ROW(y) + part;
#define PUT_ROW VECTORIZE(16) for (long x = 0; x < end; x++) RESULT(y) = TO_DST(parts[2 * x] + delta);
            if (channels == 1) PUT_ROW
            else PUT_ROW
        }
#else
        const int x = FIRST_X;
        UNROLL for (int r = 0; r < ITEM_ROWS; r++)
            if (x < end && top + r < bottom) RESULT(top + r) = TO_DST((part ? sums[r].y : sums[r].x) + delta);
#endif
    }
}
