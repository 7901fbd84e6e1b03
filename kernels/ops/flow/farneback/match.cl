// The equations of a flow, from the fits of two frames: G flow = h, in the planes Gxx, Gxy, Gyy, hx and hy.

#define ENTRY solve_windows
#define INPUTS 5
#define COLUMN_SUMS 5
#define SUMS 5
// Of `equations` and `dst`, one is null.
#define JOB __global const float *first, __global const float *second, __global float *equations, OUTPUT(dst)
#define PASS_JOB first, second, equations, PASS(dst)

// Fits near the edge rest on made-up pixels, and count for less.
INLINE floats edge_weight(ints distance) {
    return distance < 2 ? (floats)0.14f : distance < 5 ? (floats)0.4472f : (floats)1.0f;
}

INLINE floats axis_weight(ints place, int length) { return edge_weight(place) * edge_weight(length - 1 - place); }

// On a side under 10 pixels, OpenCV sees an edge only where both are near.
INLINE ints is_near_edge(ints place, int length) {
    return length < 10 ? place < 5 && place >= length - 5 : place < 5 || place >= length - 5;
}

// Stores the flow if it is final, and else the equations that will improve it.
INLINE void pass_on(JOB, pairs_t flow, int x, int y, int cols, int rows) {
    if (!equations) {
        store_flow(OUTPUT_ROW(float, dst, y), x, flow, 0, cols);
        return;
    }
    ints column = x + LANE_NUMBERS, row = y;
    floats to_x = TO_FLOATS(column) + flow.x, to_y = (float)y + flow.y;
    ints is_inside = to_x >= 0.0f && to_x < cols - 1.0f && to_y >= 0.0f && to_y < rows - 1.0f;
    to_x = is_inside ? to_x : 0.0f, to_y = is_inside ? to_y : 0.0f;
    ints left = TO_INTS(to_x), top = TO_INTS(to_y);
    floats weight = axis_weight(column, cols) * axis_weight(row, rows);
    weight = is_near_edge(column, cols) || is_near_edge(row, rows) ? weight : 1.0f;
    // The change in the linear factors, and the mean of the quadratic ones.
    floats terms[5];
    UNROLL for (int p = 0; p < 5; p++) {
        floats here = load_float(PLANE_ROW(first, p, y, cols, rows), x, cols);
        floats there = blend_square(PLANE_ROW(second, p, 0, cols, rows), cols, top * cols + left,
                                    to_x - TO_FLOATS(left), to_y - TO_FLOATS(top));
        terms[p] = 0.5f * weight * (p < 2 ? here - (is_inside ? there : 0.0f) : here + (is_inside ? there : here));
    }
    floats xx = terms[2], yy = terms[3], xy = 0.5f * terms[4];
    floats bx = terms[0] + xx * flow.x + xy * flow.y, by = terms[1] + xy * flow.x + yy * flow.y;
    floats products[5] = {xx * xx + xy * xy, (xx + yy) * xy, yy * yy + xy * xy, xx * bx + xy * by, xy * bx + yy * by};
    UNROLL for (int p = 0; p < 5; p++) store_run(PLANE_ROW(equations, p, y, cols, rows), x, products[p], 0, cols);
}

__kernel void start_level(FIELD(coarse), float gain, int rows, int cols, JOB) {
    FOR_EACH_RUN(x, y, cols, rows)
    pass_on(PASS_JOB, resized_flow(PASS_FIELD(coarse), gain, cols, rows, x + LANE_NUMBERS, y), x, y, cols, rows);
}

typedef float tap_t;

INLINE void weigh_row(floats sums[5], const floats values[5], tap_t tap) {
    UNROLL for (int p = 0; p < 5; p++) sums[p] += tap * values[p];
}
#define weigh_column weigh_row

INLINE void finish(JOB, const floats sums[SUMS], int x, int y, int cols, int rows) {
    floats xx = sums[0], xy = sums[1], yy = sums[2];
    // Rounding must not make the determinant of a sum of squares negative.
    floats determinant = xx * yy - xy * xy, inverse = 1.0f / (GREATER(determinant, 0.0f) + 1e-3f);
    pairs_t flow = {(yy * sums[3] - xy * sums[4]) * inverse, (xx * sums[4] - xy * sums[3]) * inverse};
    pass_on(PASS_JOB, flow, x, y, cols, rows);
}
