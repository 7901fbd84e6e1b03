// Moves each corner to where the gradients round it, weighted by a Gaussian, are most nearly square to their offsets
// from it. A group takes one corner.

// The weighted sums of dx * dx, dx * dy and dy * dy, and those products times the offsets.
typedef struct {
    float a, b, c, x, y;
} sums_t;

INLINE sums_t add_sums(sums_t one, sums_t other) {
    return (sums_t){one.a + other.a, one.b + other.b, one.c + other.c, one.x + other.x, one.y + other.y};
}

INLINE bool is_inside(float2 point, int rows, int cols) {
    return point.x >= 0 && point.x < cols && point.y >= 0 && point.y < rows;
}

// Central differences of the bilinear samples round a pixel plus a fraction.
INLINE float2 gradient_at(INPUT(src), int rows, int cols, int x, int y, float2 fraction) {
    float along[4][3];
    UNROLL for (int r = 0; r < 4; r++) {
        __global const T *row = INPUT_ROW(T, src, CLAMPED(y - 1 + r, 0, rows - 1));
        float pixels[4];
        UNROLL for (int i = 0; i < 4; i++) pixels[i] = row[CLAMPED(x - 1 + i, 0, cols - 1)];
        UNROLL for (int i = 0; i < 3; i++) along[r][i] = fma(pixels[i + 1] - pixels[i], fraction.x, pixels[i]);
    }
#define SAMPLE(r, i) fma(along[r + 1][i] - along[r][i], fraction.y, along[r][i])
    return (float2)(SAMPLE(1, 2) - SAMPLE(1, 0), SAMPLE(2, 1) - SAMPLE(0, 1));
}

__kernel void refine_corners(INPUT(src), int rows, int cols, OUTPUT(corners), int2 reach, int2 dead_reach,
                             int most_rounds, float least_step_squared) {
    __local sums_t cells[GROUP];
    const int lane = get_local_id(0), lanes = get_local_size(0);
    const int2 sides = 2 * reach + 1;
    const float2 start = vload2(0, OUTPUT_ROW(float, corners, get_group_id(0))), inverse = 1 / convert_float2(reach);
    float2 point = start;
    bool goes_on = is_inside(start, rows, cols);
    for (int round = 0; round < most_rounds && goes_on; round++) {
        const float2 whole = floor(point);
        sums_t sums = {0};
        for (int index = lane; index < sides.x * sides.y; index += lanes) {
            const int2 offset = (int2)(index % sides.x, index / sides.x) - reach;
            if ((int)abs(offset.x) <= dead_reach.x && (int)abs(offset.y) <= dead_reach.y) continue;
            const float2 from = convert_float2(offset), part = from * inverse;
            const float2 g = gradient_at(PASS(src), rows, cols, whole.x + from.x, whole.y + from.y, point - whole);
            const float weight = exp(-(part.x * part.x + part.y * part.y));
            const float a = g.x * g.x * weight, b = g.x * g.y * weight, c = g.y * g.y * weight;
            sums = add_sums(sums, (sums_t){a, b, c, a * from.x + b * from.y, b * from.x + c * from.y});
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
