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
    const int2 tiles = 2 * (tiling.first_pair + (int)(plane / tiling.channels)) + (int2)(0, 1);
    const int2 x = tiles % tiling.tiles_across * tiling.step_x, y = tiles / tiling.tiles_across * tiling.step_y;
    return (int4)(x.s0, y.s0, x.s1, y.s1);
}

// Pixels beyond `needed` count as 0, so that the result does not depend on them even in its rounding.
INLINE T pixel_at(AREA(src), int2 first, int2 needed, int channels, int channel, int x, int y) {
    const int row = border_index(first.y + y, src_rows, src_border);
    const int column = border_index(first.x + x, src_cols, src_border);
    const SRC_T pixel = INPUT_ROW(SRC_T, src, GREATER(row, 0))[GREATER(column, 0) * channels + channel];
    return (row | column) < 0 || x >= needed.x || y >= needed.y ? 0 : (T)pixel;
}

// `first` is where the window of output (0, 0) starts in the area.
__kernel void cut_tiles(AREA(src), int2 first, int2 needed, __global const T *weights, int2 window,
                        __global complex_t *restrict planes, tiling_t tiling) {
    const uint plane = get_global_id(1) % (uint)tiling.planes;
    const int top = (uint)get_global_id(1) / tiling.planes * ITEM_ROWS, end = END_X(tiling.width);
    if (FIRST_X >= end || top >= tiling.height) return;
    if (plane < tiling.weight_planes) {
        for (int y = top; y < LESSER(top + ITEM_ROWS, tiling.height); y++)
            for (int x = FIRST_X; x < end; x++) {
                const long place = ((long)y * window.x + x) * tiling.weight_planes + plane;
                PLANE_ROW(y)[x] = (complex_t)(x < window.x && y < window.y ? weights[place] : 0, (T)0);
            }
        return;
    }
    const int4 corners = corners_of(tiling, plane - tiling.weight_planes);
    const int channels = tiling.channels, channel = (plane - tiling.weight_planes) % channels;
    // The columns in which all of the item's rows of both tiles are plain pixels.
    const bool has_rows = first.y + corners.s1 + top >= 0 && top + ITEM_ROWS <= tiling.height &&
                          corners.s3 + top + ITEM_ROWS <= LESSER(needed.y, src_rows - first.y);
    const int plain_start = CLAMPED(-first.x - LESSER(corners.s0, corners.s2), FIRST_X, end);
    const int room = LESSER(needed.x, src_cols - first.x) - GREATER(corners.s0, corners.s2);
    const int plain_end = has_rows ? CLAMPED(room, plain_start, end) : plain_start;
#define PLAIN(corner, row) \
    (T) INPUT_ROW(SRC_T, src, first.y + (corner).s1 + (row))[(long)(first.x + (corner).s0 + x) * channels + channel]
#if CPU_SCHEDULE
    for (int y = top; y < top + ITEM_ROWS; y++) {
        __global T *parts = (__global T *)PLANE_ROW(y);
#define COPY_PLAIN \
    VECTORIZE(16) for (long x = plain_start; x < plain_end; x++) \
        parts[2 * x] = PLAIN(corners.lo, y), parts[2 * x + 1] = PLAIN(corners.hi, y);
        // Seeing one channel, the compiler loads whole vectors.
        if (channels == 1) COPY_PLAIN
        else COPY_PLAIN
    }
#else
    if (plain_start < plain_end) {
        const int x = plain_start;
        complex_t pixels[ITEM_ROWS];
        UNROLL for (int r = 0; r < ITEM_ROWS; r++)
            pixels[r] = (complex_t)(PLAIN(corners.lo, top + r), PLAIN(corners.hi, top + r));
        UNROLL for (int r = 0; r < ITEM_ROWS; r++) PLANE_ROW(top + r)[x] = pixels[r];
    }
#endif
    for (int rest = FIRST_X; rest < end - (plain_end - plain_start); rest++) {
        const int x = rest < plain_start ? rest : rest + (plain_end - plain_start);
#define ANY(corner) pixel_at(PASS_AREA(src), first, needed, channels, channel, (corner).s0 + x, (corner).s1 + y)
        for (int y = top; y < LESSER(top + ITEM_ROWS, tiling.height); y++)
            PLANE_ROW(y)[x] = (complex_t)(ANY(corners.lo), ANY(corners.hi));
    }
}

__kernel void join_tiles(__global const complex_t *restrict planes, tiling_t tiling, OUTPUT(dst), int rows, int cols,
                         T delta) {
    const uint plane = get_global_id(1) % (uint)tiling.planes;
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
