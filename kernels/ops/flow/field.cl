// Runs of a flow field, which is a CV_32FC2 image.

#define FIELD(name) INPUT(name), int name##_rows, int name##_cols
#define PASS_FIELD(name) PASS(name), name##_rows, name##_cols

// The flow from column x on of a row whose ends repeat.
INLINE pairs_t load_flow(__global const float *row, int x, int cols) {
    if (RUN > 1 && x >= 0 && x + RUN <= cols)
        return unzip(RUN_AT(float, row + 2 * x), RUN_AT(float, row + 2 * x + RUN));
    ints columns = x + LANE_NUMBERS;
    return gather_pairs(row, 2 * CLAMPED(columns, 0, cols - 1));
}

INLINE void store_flow(__global float *row, int x, pairs_t flow, int begin, int end) {
    pairs_t zipped = zip(flow.x, flow.y);
    store_run(row, 2 * x, zipped.x, 2 * begin, 2 * end);
    store_run(row, 2 * x + RUN, zipped.y, 2 * begin, 2 * end);
}

INLINE pairs_t along_row(__global const float *row, ints left, ints right, floats part) {
    pairs_t from = gather_pairs(row, 2 * left), to = gather_pairs(row, 2 * right);
    return (pairs_t){between(from.x, to.x, part), between(from.y, to.y, part)};
}

// What a linear resize of `field` to `cols` x `rows` gives at (x, y), times `gain`. An empty field is 0 throughout.
INLINE pairs_t resized_flow(FIELD(field), float gain, int cols, int rows, ints x, int y) {
    if (field_rows == 0) return (pairs_t){0.0f, 0.0f};
    floats at_x = (TO_FLOATS(x) + 0.5f) * ((float)field_cols / cols) - 0.5f;
    float at_y = (y + 0.5f) * ((float)field_rows / rows) - 0.5f;
    at_x = CLAMPED(at_x, 0.0f, field_cols - 1.0f), at_y = CLAMPED(at_y, 0.0f, field_rows - 1.0f);
    ints left = TO_INTS(at_x), right = LESSER(left + 1, field_cols - 1);
    int top = (int)at_y;
    floats across = at_x - TO_FLOATS(left);
    pairs_t above = along_row(INPUT_ROW(float, field, top), left, right, across);
    pairs_t below = along_row(INPUT_ROW(float, field, LESSER(top + 1, field_rows - 1)), left, right, across);
    float down = at_y - top;
    return (pairs_t){gain * between(above.x, below.x, down), gain * between(above.y, below.y, down)};
}

// Scratch that holds several values for each pixel keeps them in dense planes, one after another.
#define PLANE_ROW(planes, plane, y, cols, rows) ((planes) + ((long)(plane) * (rows) + (y)) * (cols))
