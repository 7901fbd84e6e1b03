// The terms of variational refinement's energy, made quadratic about the present flow.

// Writes two planes: the mean of the first frame and the second as `flow` sees it, and their difference.
// `second` has no gaps between its rows.
__kernel void warp_frame(INPUT(first), INPUT(second), FIELD(flow), __global float *planes) {
    int rows = flow_rows, cols = flow_cols;
    FOR_EACH_RUN(x, y, cols, rows) {
        pairs_t moved = load_flow(INPUT_ROW(float, flow, y), x, cols);
        floats to_x = TO_FLOATS(x + LANE_NUMBERS) + moved.x, to_y = (float)y + moved.y;
        // On the grid of 1/32 pixel that remap uses.
        ints fine_x = TO_INTS(rint(32.0f * CLAMPED(to_x, 0.0f, cols - 1.0f)));
        ints fine_y = TO_INTS(rint(32.0f * CLAMPED(to_y, 0.0f, rows - 1.0f)));
        ints left = fine_x >> 5, right = LESSER(left + 1, cols - 1);
        floats lines[2];
        UNROLL for (int i = 0; i < 2; i++) {
            ints start = LESSER((fine_y >> 5) + i, rows - 1) * cols;
            floats from = TO_FLOATS(JOIN(gather_, FRAME_T)(INPUT_ROW(FRAME_T, second, 0), start + left));
            floats to = TO_FLOATS(JOIN(gather_, FRAME_T)(INPUT_ROW(FRAME_T, second, 0), start + right));
            lines[i] = between(from, to, TO_FLOATS(fine_x & 31) * 0.03125f);
        }
        floats there = between(lines[0], lines[1], TO_FLOATS(fine_y & 31) * 0.03125f);
        floats here = JOIN(load_, FRAME_T)(INPUT_ROW(FRAME_T, first, y), x, cols);
        store_run(PLANE_ROW(planes, 0, y, cols, rows), x, 0.5f * (here + there), 0, cols);
        store_run(PLANE_ROW(planes, 1, y, cols, rows), x, there - here, 0, cols);
    }
}

// Keeps flat areas from dividing by 0.
#define ZETA_SQUARED 0.01f

// One thing that should not change along the flow: how it grows in x and y, and how much it has changed.
typedef struct {
    floats dx, dy, change;
} constancy_t;

INLINE floats inverse_norm(constancy_t term) {
    return reciprocal(term.dx * term.dx + term.dy * term.dy + ZETA_SQUARED);
}

INLINE floats squared_residue(constancy_t term, pairs_t step) {
    floats residue = term.change + term.dx * step.x + term.dy * step.y;
    return residue * residue;
}

INLINE void add_term(floats system[5], constancy_t term, floats weight) {
    floats dx = weight * term.dx, dy = weight * term.dy;
    system[0] += dx * term.dx, system[1] += dx * term.dy, system[2] += dy * term.dy;
    system[3] -= dx * term.change, system[4] -= dy * term.change;
}

#define AT(plane, dx, dy) \
    load_float(PLANE_ROW(warped, plane, CLAMPED(y + (dy), 0, rows - 1), cols, rows), x + (dx), cols)
#define MEAN(dx, dy) AT(0, dx, dy)
#define CHANGE(dx, dy) AT(1, dx, dy)

// Writes six planes: the data's equations A flow = b as Axx, Axy, Ayy, bx and by, and the weight that ties a pixel to
// the next one across and down. `warped` was made with the flow `initial`.
__kernel void linearise(__global const float *warped, FIELD(initial), INPUT(flow), float4 settings,
                        __global float *planes) {
    int rows = initial_rows, cols = initial_cols;
    float smoothness = settings.x, colour = settings.y, gradient = settings.z, epsilon_squared = settings.w;
    FOR_EACH_RUN(x, y, cols, rows) {
        // Central differences without the half. The second ones repeat the first at the edge.
        ints column = x + LANE_NUMBERS;
        floats centre = MEAN(0, 0), dx = MEAN(1, 0) - MEAN(-1, 0), dy = MEAN(0, 1) - MEAN(0, -1);
        floats dxx = (column < cols - 1 ? MEAN(2, 0) - centre : dx) - (column > 0 ? centre - MEAN(-2, 0) : dx);
        floats dyy = (y < rows - 1 ? MEAN(0, 2) - centre : dy) - (y > 0 ? centre - MEAN(0, -2) : dy);
        floats dxy = (MEAN(1, 1) - MEAN(-1, 1)) - (MEAN(1, -1) - MEAN(-1, -1));
        constancy_t level = {dx, dy, CHANGE(0, 0)};
        constancy_t slope_x = {dxx, dxy, CHANGE(1, 0) - CHANGE(-1, 0)};
        constancy_t slope_y = {dxy, dyy, CHANGE(0, 1) - CHANGE(0, -1)};

        pairs_t start = load_flow(INPUT_ROW(float, initial, y), x, cols);
        pairs_t here = load_flow(INPUT_ROW(float, flow, y), x, cols), step = {here.x - start.x, here.y - start.y};
        floats norm = inverse_norm(level), norm_x = inverse_norm(slope_x), norm_y = inverse_norm(slope_y);
        floats level_weight = colour * reciprocal_root(squared_residue(level, step) * norm + epsilon_squared);
        floats slope_residue = squared_residue(slope_x, step) * norm_x + squared_residue(slope_y, step) * norm_y;
        floats slope_weight = gradient * reciprocal_root(slope_residue + epsilon_squared);
        floats system[6] = {ZETA_SQUARED, 0.0f, ZETA_SQUARED, 0.0f, 0.0f};
        add_term(system, level, level_weight * norm);
        add_term(system, slope_x, slope_weight * norm_x);
        add_term(system, slope_y, slope_weight * norm_y);
        // From equations for the step to equations for the whole flow.
        system[3] += system[0] * start.x + system[1] * start.y, system[4] += system[1] * start.x + system[2] * start.y;

        pairs_t right = load_flow(INPUT_ROW(float, flow, y), x + 1, cols);
        pairs_t below = load_flow(INPUT_ROW(float, flow, LESSER(y + 1, rows - 1)), x, cols);
        floats ux = right.x - here.x, vx = right.y - here.y, uy = below.x - here.x, vy = below.y - here.y;
        system[5] = smoothness * reciprocal_root(ux * ux + vx * vx + uy * uy + vy * vy + epsilon_squared);
        UNROLL for (int p = 0; p < 6; p++) store_run(PLANE_ROW(planes, p, y, cols, rows), x, system[p], 0, cols);
    }
}
