// The steps that make a level. Each looks at a pixel and at its eight neighbours `reach` away.

typedef struct {
    int left, x, right, up, y, down;
} around_t;

#define AT(image, column, row) INPUT_ROW(float, image, at.row)[at.column]
#define PUT(image, value) (OUTPUT_ROW(float, image, at.y)[at.x] = (value))

INLINE around_t around(int x, int y, int rows, int cols, int reach, int border) {
    around_t at = {border_index(x - reach, cols, border), x, border_index(x + reach, cols, border),
                   border_index(y - reach, rows, border), y, border_index(y + reach, rows, border)};
    return at;
}

// Runs a statement in `at`: for one pixel on a GPU, and for a row on a CPU, where the inner part is vectorised.
#if CPU_SCHEDULE
#define EACH_PIXEL(reach, border, statement) \
    const int reach_ = opaque(reach), y_ = get_global_id(1); \
    for (int x_ = 0; x_ < cols; x_ = x_ + 1 == reach_ ? GREATER(reach_, cols - reach_) : x_ + 1) { \
        const around_t at = around(x_, y_, rows, cols, reach_, border); \
        const bool is_edge = true; \
        statement; \
    } \
    const around_t row_ = around(0, y_, rows, cols, reach_, border); \
    VECTORIZE(16) for (int x_ = reach_; x_ < cols - reach_; x_++) { \
        const around_t at = {x_ - reach_, x_, x_ + reach_, row_.up, y_, row_.down}; \
        const bool is_edge = false; \
        statement; \
    }
#else
#define EACH_PIXEL(reach, border, statement) \
    if (get_global_id(0) < cols && get_global_id(1) < rows) { \
        const around_t at = around(get_global_id(0), get_global_id(1), rows, cols, reach, border); \
        const bool is_edge = true; \
        statement; \
    }
#endif
#define IS_AT_SIDE (is_edge && (at.x == 0 || at.x == cols - 1))
#define IS_AT_TOP_OR_BOTTOM (at.y == 0 || at.y == rows - 1)

// Scharr's derivatives, without their scale.
INLINE float slope_x(INPUT(src), around_t at) {
    const float up = AT(src, right, up) - AT(src, left, up), down = AT(src, right, down) - AT(src, left, down);
    return fma(3.0f, up + down, 10 * (AT(src, right, y) - AT(src, left, y)));
}

INLINE float slope_y(INPUT(src), around_t at) {
    const float left = AT(src, left, down) - AT(src, left, up), right = AT(src, right, down) - AT(src, right, up);
    return fma(3.0f, left + right, 10 * (AT(src, x, down) - AT(src, x, up)));
}

INLINE float squared_slope(INPUT(src), around_t at) {
    const float dx = slope_x(PASS(src), at), dy = slope_y(PASS(src), at);
    return dx * dx + dy * dy;
}

// The outermost pixels are 0, which the contrast does not count.
__kernel void steepness(int rows, int cols, INPUT(smooth), OUTPUT(dst)) {
    EACH_PIXEL(1, BORDER_REFLECT_101,
               PUT(dst, sqrt(squared_slope(PASS(smooth), at) * !(IS_AT_SIDE || IS_AT_TOP_OR_BOTTOM))));
}

// How freely the image flows where its squared slope is `ratio` times the squared contrast.
INLINE float conductance(float ratio) {
    const float square = ratio * ratio;
    return DIFFUSIVITY == 0   ? exp(-ratio)
           : DIFFUSIVITY == 1 ? 1 / (1 + ratio)
           : DIFFUSIVITY == 2 ? 1 - exp(-3.315f / (square * square))
                              : 1 / sqrt(1 + ratio);
}

__kernel void conductances(int rows, int cols, INPUT(smooth), __global const float *contrast, float part, OUTPUT(dst)) {
    const float scale = 1 / ((*contrast * part) * (*contrast * part));
    EACH_PIXEL(1, BORDER_REFLECT_101, PUT(dst, conductance(squared_slope(PASS(smooth), at) * scale)));
}

#define INFLOW(column, row) ((AT(flow, x, y) + AT(flow, column, row)) * (AT(src, column, row) - AT(src, x, y)))

// One explicit step of diffusion. Nothing crosses the edges, and as in OpenCV the four corners stay.
__kernel void diffuse(int rows, int cols, INPUT(src), INPUT(flow), float half_time, OUTPUT(dst)) {
    EACH_PIXEL(1, BORDER_REPLICATE,
               PUT(dst, AT(src, x, y) + (INFLOW(right, y) + INFLOW(left, y) + INFLOW(x, down) + INFLOW(x, up)) *
                                            (IS_AT_SIDE && IS_AT_TOP_OR_BOTTOM ? 0 : half_time)));
}

__kernel void slopes(int rows, int cols, INPUT(smooth), int reach, OUTPUT(dx), OUTPUT(dy)) {
    const float scale = 1 / (32.0f * reach);
    EACH_PIXEL(reach, BORDER_REFLECT_101,
               (PUT(dx, scale * slope_x(PASS(smooth), at)), PUT(dy, scale * slope_y(PASS(smooth), at))));
}

INLINE float determinant(INPUT(dx), INPUT(dy), around_t at) {
    const float mixed = slope_y(PASS(dx), at);
    return slope_x(PASS(dx), at) * slope_y(PASS(dy), at) - mixed * mixed;
}

// The Hessian's determinant, times the fourth power of the reach so that levels compare.
__kernel void hessian_responses(int rows, int cols, INPUT(dx), INPUT(dy), int reach, OUTPUT(dst)) {
    const float scale = reach * reach / 1024.0f;
    EACH_PIXEL(reach, BORDER_REFLECT_101, PUT(dst, scale * determinant(PASS(dx), PASS(dy), at)));
}
