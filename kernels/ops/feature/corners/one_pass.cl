// Gradients of TAPS x TAPS pixels, their products summed over BLOCK x BLOCK, and the response, in one pass. The border
// applies twice: to the pixels at the area's edge, and to the gradients at the image's.

#define REACH (TAPS / 2)

// Each filter's taps from its middle outward.
typedef struct {
    float smooth[4], slope[4], scale, k;
} parameters_t;

#define PARAMETERS SOURCE, OUTPUT(dst), int rows, int cols, parameters_t parameters

INLINE float smoothed(const float *line, const parameters_t *taps) {
    float sum = line[REACH] * taps->smooth[0];
    UNROLL for (int t = 1; t <= REACH; t++) sum = fma(line[REACH + t] + line[REACH - t], taps->smooth[t], sum);
    return sum;
}

// The outermost tap is 1.
INLINE float sloped(const float *line, const parameters_t *taps) {
    float sum = line[2 * REACH] - line[0];
    UNROLL for (int t = 1; t < REACH; t++) sum = fma(line[REACH + t] - line[REACH - t], taps->slope[t], sum);
    return sum;
}

// Sets dx and dy from PIXEL(r, t), the pixel in row r and column t of their window.
#define FIND_GRADIENT(dx, dy, PIXEL) \
    { \
        float slopes_[TAPS], means_[TAPS], line_[TAPS]; \
        UNROLL for (int r = 0; r < TAPS; r++) { \
            UNROLL for (int t = 0; t < TAPS; t++) line_[t] = PIXEL(r, t); \
            slopes_[r] = sloped(line_, &parameters), means_[r] = smoothed(line_, &parameters); \
        } \
        dx = smoothed(slopes_, &parameters), dy = sloped(means_, &parameters); \
    }

// The gradient that stands for any place.
INLINE float2 gradient_at(SOURCE, int rows, int cols, parameters_t parameters, int x, int y) {
    x = border_index(x, cols, src_border), y = border_index(y, rows, src_border);
    int2 places[TAPS];
    UNROLL for (int t = 0; t < TAPS; t++)
        places[t] = (int2)(border_index(first.x + x + t, src_cols, src_border),
                           border_index(first.y + y + t, src_rows, src_border));
#define FETCHED(r, t) ((x | y | places[t].x | places[r].y) < 0 ? 0 : INPUT_ROW(SRC_T, src, places[r].y)[places[t].x])
    float2 gradient;
    FIND_GRADIENT(gradient.x, gradient.y, FETCHED)
    return gradient;
}

#define GRADIENT_AT(x, y) gradient_at(PASS_AREA(src), first, outside, rows, cols, parameters, x, y)

INLINE void add_products(float *sums, float dx, float dy) {
    sums[0] = fma(dx, dx, sums[0]), sums[1] = fma(dx, dy, sums[1]), sums[2] = fma(dy, dy, sums[2]);
}

// Writes a pixel's values from ROW_SUM(r, product), the sums along each row of its block.
#define WRITE_RESPONSE(address, ROW_SUM) \
    { \
        float sums_[3], values_[6]; \
        UNROLL for (int p = 0; p < 3; p++) { \
            sums_[p] = ROW_SUM(0, p); \
            UNROLL for (int b = 1; b < BLOCK; b++) sums_[p] += ROW_SUM(b, p); \
            sums_[p] *= parameters.scale; \
        } \
        respond(sums_[0], sums_[1], sums_[2], parameters.k, values_); \
        UNROLL for (int v = 0; v < VALUES; v++) (address)[v] = values_[v]; \
    }

#if CPU_SCHEDULE

// A work-item goes down a tile, with a ring of lines of sums.
__kernel void measure_corners(PARAMETERS) {
    float pixels[TAPS][TILE_COLS + 48] WITH_SPARE_LANES;
    float dx[TILE_COLS + 32] WITH_SPARE_LANES, dy[TILE_COLS + 32] WITH_SPARE_LANES, ring[BLOCK][3][TILE_COLS];
    const int x = get_global_id(0) * TILE_COLS, top = get_global_id(1) * TILE_ROWS, left = x - BLOCK / 2;
    const int count = LESSER(TILE_COLS, cols - x), length = count + BLOCK - 1;
    const long one = opaque(1);
    int loaded = INT_MIN;
    for (int line = 0; line < LESSER(TILE_ROWS, rows - top) + BLOCK - 1; line++) {
        const int y = top - BLOCK / 2 + line, inside = border_index(y, rows, src_border), row = GREATER(inside, 0);
        for (int r = row == loaded + 1 ? TAPS - 1 : 0; r < TAPS; r++)
            load_line(pixels[(row + r) % TAPS], PASS_AREA(src), outside, 1, first.x + left, first.y + row + r,
                      length + TAPS - 1);
        loaded = row;
        const float *lines[TAPS];
        UNROLL for (int r = 0; r < TAPS; r++) lines[r] = pixels[(row + r) % TAPS];
#define LOADED(r, t) lines[r][i + t * one]
        VECTORIZE(16) for (long i = 0; i < WHOLE_VECTORS(length); i++) FIND_GRADIENT(dx[i], dy[i], LOADED)
        const int begin = CLAMPED(-left, 0, length), end = inside < 0 ? begin : CLAMPED(cols - left, begin, length);
        for (int rest = 0; rest < length - (end - begin); rest++) {
            int i = rest < begin ? rest : rest + (end - begin);
            float2 gradient = GRADIENT_AT(left + i, y);
            dx[i] = gradient.x, dy[i] = gradient.y;
        }
        VECTORIZE(16) for (long i = 0; i < WHOLE_VECTORS(count); i++) {
            float sums[3] = {0};
            UNROLL for (int b = 0; b < BLOCK; b++) add_products(sums, dx[i + b * one], dy[i + b * one]);
            UNROLL for (int p = 0; p < 3; p++) ring[line % BLOCK][p][i] = sums[p];
        }
        if (line < BLOCK - 1) continue;
        __global float *values = OUTPUT_ROW(float, dst, top + line - (BLOCK - 1)) + (long)x * VALUES;
#define IN_RING(b, p) ring[(line + 1 + b) % BLOCK][p][i]
        VECTORIZE(16) for (long i = 0; i < count; i++) WRITE_RESPONSE(values + i * VALUES, IN_RING)
    }
}

#else

#define LINES (TILE_ROWS + BLOCK - 1)

// A work-item goes down one column of a tile twice: for the gradients, which it shares, and for the responses.
__kernel void measure_corners(PARAMETERS) {
    __local float2 gradients[LINES][TILE_COLS];
    __local int source_rows[LINES + TAPS - 1];
    const int lane = get_local_id(0), outputs = get_local_size(0) - (BLOCK - 1);
    const int x = get_group_id(0) * outputs + lane, top = get_group_id(1) * TILE_ROWS, above = top - BLOCK / 2;
    for (int r = lane; r < LINES + TAPS - 1; r += get_local_size(0))
        source_rows[r] = border_index(first.y + above + r, src_rows, src_border);
    const int column = border_index(LESSER(x, cols + BLOCK) - BLOCK / 2, cols, src_border);
    int columns[TAPS];
    UNROLL for (int t = 0; t < TAPS; t++)
        columns[t] = column < 0 ? -1 : border_index(first.x + column + t, src_cols, src_border);
    barrier(CLK_LOCAL_MEM_FENCE);
    float pixels[LINES + TAPS - 1][TAPS];
    UNROLL for (int r = 0; r < LINES + TAPS - 1; r++) {
        const int row = source_rows[r];
        __global const SRC_T *line = INPUT_ROW(SRC_T, src, (uint)GREATER(row, 0));
        UNROLL for (int t = 0; t < TAPS; t++) {
            SRC_T pixel = line[(uint)GREATER(columns[t], 0)];
            pixels[r][t] = HAS_CONSTANT_BORDER && (row | columns[t]) < 0 ? 0 : pixel;
        }
    }
#define LOADED(r, t) pixels[line + r][t]
    UNROLL for (int line = 0; line < LINES; line++) {
        float2 gradient;
        FIND_GRADIENT(gradient.x, gradient.y, LOADED)
        gradients[line][lane] = gradient;
    }
    const int begin = GREATER(-above, 0), end = LESSER(rows - above, LINES);
    for (int rest = 0; rest < begin + LESSER(LINES - end, BLOCK - 1 - BLOCK / 2); rest++) {
        int line = rest < begin ? rest : rest + (end - begin);
        gradients[line][lane] = GRADIENT_AT(column, above + line) * (column >= 0 ? 1.0f : 0.0f);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane >= outputs || x >= cols) return;
    float sums[LINES][3];
    __global uchar *values = (__global uchar *)(OUTPUT_ROW(float, dst, top) + (long)x * VALUES);
    UNROLL for (int line = 0; line < LINES; line++) {
        UNROLL for (int p = 0; p < 3; p++) sums[line][p] = 0;
        UNROLL for (int b = 0; b < BLOCK; b++) {
            float2 gradient = gradients[line][lane + b];
            add_products(sums[line], gradient.x, gradient.y);
        }
        const int r = line - (BLOCK - 1);
#define IN_REGISTERS(b, p) sums[r + b][p]
        if (r >= 0 && top + r < rows) WRITE_RESPONSE((__global float *)(values + r * dst_step), IN_REGISTERS)
    }
}

#endif
