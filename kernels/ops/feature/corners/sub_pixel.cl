// Moves each corner to where the gradients round it, weighted by a Gaussian, are most nearly square to their offsets
// from it. A group takes one corner.

// The weighted sums of dx * dx, dx * dy and dy * dy, and those products times the offsets.
typedef struct {
    REFILLED float a, b, c, x, y;
} sums_t;

INLINE sums_t add_sums(sums_t one, sums_t other) {
    return (sums_t){one.a + other.a, one.b + other.b, one.c + other.c, one.x + other.x, one.y + other.y};
}

INLINE bool is_inside(float2 point, int rows, int cols) {
    return point.x >= 0 && point.x < cols && point.y >= 0 && point.y < rows;
}

// A CPU takes 16 columns of the window at once.
#if CPU_SCHEDULE
#define SPAN 16
typedef float16 span_t;

INLINE span_t load_span(__global const T *row, int x, int cols) {
    if (x >= 0 && x + SPAN <= cols) return convert_float16(vload16(0, row + x));
    span_t pixels;
    PRAGMA(unroll 1) for (int i = 0; i < SPAN; i++) ((float *)&pixels)[i] = row[CLAMPED(x + i, 0, cols - 1)];
    return pixels;
}

INLINE float total_of(span_t values) {
    const float8 upper = UPPER_EIGHT(float, values);
    const float4 quarter = (values.s0123 + values.s4567) + (upper.lo + upper.hi);
    return (quarter.x + quarter.y) + (quarter.z + quarter.w);
}

#define PLACES (span_t)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
#else
#define SPAN 1
typedef float span_t;
#define load_span(row, x, cols) (row)[CLAMPED(x, 0, cols - 1)]
#define total_of(value) (value)
#define PLACES 0
#endif

// The sums for a span at `offset` from a pixel plus a fraction. Gradients are central differences of bilinear samples.
INLINE sums_t sums_at(INPUT(src), int rows, int cols, int2 pixel, float2 fraction, int2 offset, span_t weight) {
    span_t along[4][3];
    UNROLL for (int r = 0; r < 4; r++) {
        __global const T *row = INPUT_ROW(T, src, CLAMPED(pixel.y + offset.y - 1 + r, 0, rows - 1));
        span_t pixels[4];
        UNROLL for (int i = 0; i < 4; i++) pixels[i] = load_span(row, pixel.x + offset.x - 1 + i, cols);
        UNROLL for (int i = 0; i < 3; i++) along[r][i] = pixels[i] + (pixels[i + 1] - pixels[i]) * fraction.x;
    }
#define SAMPLE(r, i) (along[r][i] + (along[r + 1][i] - along[r][i]) * fraction.y)
    const span_t dx = SAMPLE(1, 2) - SAMPLE(1, 0), dy = SAMPLE(2, 1) - SAMPLE(0, 1), x = PLACES + (float)offset.x;
    const span_t a = dx * dx * weight, b = dx * dy * weight, c = dy * dy * weight, y = offset.y;
    return (sums_t){total_of(a), total_of(b), total_of(c), total_of(a * x + b * y), total_of(b * x + c * y)};
}

// The rows of `weights` are padded with zeros to 16 columns.
__kernel void refine_corners(INPUT(src), int rows, int cols, OUTPUT(corners), int2 reach,
                             __global const span_t *weights, int most_rounds, float least_step_squared) {
    __local sums_t cells[GROUP];
    const int lane = get_local_id(0), lanes = get_local_size(0);
    const int spans = (2 * reach.x + SPAN) / SPAN, weights_step = (2 * reach.x + 16) / 16 * (16 / SPAN);
    const float2 start = vload2(0, OUTPUT_ROW(float, corners, get_group_id(0)));
    float2 point = start;
    bool goes_on = is_inside(start, rows, cols);
    for (int round = 0; round < most_rounds && goes_on; round++) {
        const float2 whole = floor(point);
        sums_t sums = {0};
        for (int index = lane; index < spans * (2 * reach.y + 1); index += lanes) {
            const int span = index % spans, row = index / spans;
            sums = add_sums(sums, sums_at(PASS(src), rows, cols, convert_int2(whole), point - whole,
                                          (int2)(span * SPAN, row) - reach, weights[row * weights_step + span]));
        }
        GROUP_MERGE(sums, cells, lane, lanes, add_sums);
        const float determinant = sums.a * sums.c - sums.b * sums.b;
        const float2 moved = (float2)(sums.c * sums.x - sums.b * sums.y, sums.a * sums.y - sums.b * sums.x);
        const float2 next = point + moved / determinant, step = next - point;
        goes_on = fabs(determinant) > 0x1p-104f && is_inside(next, rows, cols);
        point = goes_on ? next : point;
        goes_on &= step.x * step.x + step.y * step.y > least_step_squared;
    }
    GROUP_BARRIER();
    if (lane == 0 && fabs(point.x - start.x) <= reach.x && fabs(point.y - start.y) <= reach.y)
        vstore2(point, 0, OUTPUT_ROW(float, corners, get_group_id(0)));
}
