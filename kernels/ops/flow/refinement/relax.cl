// Several sweeps of red-black over-relaxation in one launch. A group holds a region with a rim, of which each half
// sweep spoils one more pixel, and stores what is left: the same flow that sweeps over the whole image would give.
//
// A cell is 2 RUN pixels of a row, as a run of each colour. An item keeps the equations of its CELLS cells. A CPU
// skips the cells that do not matter; a GPU gains more by having the loads of all its cells in flight at once.

#define WIDTH (CELLS_ACROSS * RUN)

#if CPU_SCHEDULE
#define EACH_CELL
#else
#define EACH_CELL UNROLL
#endif

typedef struct {
    REFILLED floats inverse_xx, xy, inverse_yy, bx, by, left, right, up, down;
} equations_t;

// Every second pixel from x on.
INLINE floats load_alternate(__global const float *row, int x, int cols) {
    return unzip(load_float(row, x, cols), load_float(row, x + RUN, cols)).x;
}

INLINE equations_t load_equations(__global const float *planes, int x, int y, int cols, int rows) {
#define TERM(plane, dx, dy) load_alternate(PLANE_ROW(planes, plane, GREATER(y + (dy), 0), cols, rows), x + (dx), cols)
    ints column = x + 2 * LANE_NUMBERS;
    floats own = TERM(5, 0, 0), before = TERM(5, -1, 0), above = TERM(5, 0, -1);
    floats left = column > 0 ? before : 0.0f, right = column < cols - 1 ? own : 0.0f;
    floats up = y > 0 ? above : 0.0f, down = y < rows - 1 ? own : 0.0f, ties = (left + right) + (up + down);
    floats inverse_xx = reciprocal(TERM(0, 0, 0) + ties), inverse_yy = reciprocal(TERM(2, 0, 0) + ties);
    return (equations_t){inverse_xx, TERM(1, 0, 0), inverse_yy, TERM(3, 0, 0), TERM(4, 0, 0), left, right, up, down};
}

// The weighted sum of the four neighbours. `is_odd` says whether the pixels are the second of their pairs.
INLINE floats pull(const equations_t *own, SHARED const float *others, int is_odd) {
#define OTHER(offset) RUN_IN(SHARED, float, others + (offset))
    return own->left * OTHER(is_odd - 1) + own->right * OTHER(is_odd) + own->up * OTHER(-WIDTH) +
           own->down * OTHER(WIDTH);
}

// Declares where cell k of this item lies in the region and in the image.
#define PLACE(k) \
    int cell = get_local_id(0) + k * get_local_size(0), row = cell / (uint)CELLS_ACROSS, at = WIDTH + cell * RUN; \
    int x = left + cell % (uint)CELLS_ACROSS * (2 * RUN), y = top + row; \
    bool is_in_image = y >= 0 && y < rows && x > -2 * RUN && x < cols
#define HELD(colour, component) RUN_IN(SHARED, float, held[colour][component] + at)

__kernel void relax(__global const float *planes, FIELD(flow), OUTPUT(dst), int sweeps, float omega) {
    // A spare row above and below lets the rim, whose values do not matter, read like the rest.
    SHARED float held[2][2][MAX_ITEMS * CELLS * RUN + 2 * WIDTH] __attribute__((aligned(4 * RUN)));
    equations_t equations[CELLS][2];
    int rows = flow_rows, cols = flow_cols, rim = 2 * sweeps, height = get_local_size(0) * CELLS / CELLS_ACROSS;
    int left = get_group_id(0) * (2 * WIDTH - 2 * rim) - rim, top = get_group_id(1) * (height - 2 * rim) - rim;
#if SIMULATED
    // A simulator cannot tell that what the spare rows spoil is never stored.
    for (int i = get_local_id(0); i < 4 * WIDTH; i += get_local_size(0)) {
        SHARED float *above = held[i / WIDTH / 2][i / WIDTH % 2] + i % WIDTH;
        above[0] = above[WIDTH + get_local_size(0) * CELLS * RUN] = 0;
    }
#endif

    EACH_CELL for (int k = 0; k < CELLS; k++) {
        PLACE(k);
        UNROLL for (int colour = 0; colour < 2; colour++) {
            HELD(colour, 0) = 0.0f, HELD(colour, 1) = 0.0f;
            if (CPU_SCHEDULE && !is_in_image) continue;
            int first = x + (row + colour & 1), inside = CLAMPED(y, 0, rows - 1);
            __global const float *line = INPUT_ROW(float, flow, inside);
            pairs_t low = load_flow(line, first, cols), high = load_flow(line, first + RUN, cols);
            HELD(colour, 0) = unzip(low.x, high.x).x, HELD(colour, 1) = unzip(low.y, high.y).x;
            equations[k][colour] = load_equations(planes, first, inside, cols, rows);
        }
    }
    for (int sweep = 0; sweep < sweeps; sweep++) {
        UNROLL for (int colour = 0; colour < 2; colour++) {
            SYNCHRONISE();
            int spoilt = 2 * sweep + colour + 1;
            EACH_CELL for (int k = 0; k < CELLS; k++) {
                PLACE(k);
                if (CPU_SCHEDULE && (!is_in_image || row < spoilt || row >= height - spoilt)) continue;
                const equations_t *own = &equations[k][colour];
                floats u = HELD(colour, 0), v = HELD(colour, 1);
                floats pull_u = pull(own, held[!colour][0] + at, row + colour & 1);
                floats pull_v = pull(own, held[!colour][1] + at, row + colour & 1);
                u = between(u, (pull_u + own->bx - own->xy * v) * own->inverse_xx, omega);
                v = between(v, (pull_v + own->by - own->xy * u) * own->inverse_yy, omega);
                HELD(colour, 0) = u, HELD(colour, 1) = v;
            }
        }
    }
    EACH_CELL for (int k = 0; k < CELLS; k++) {
        PLACE(k);
        if (!is_in_image || row < rim || row >= height - rim) continue;
        pairs_t u = zip(HELD(row & 1, 0), HELD(~row & 1, 0)), v = zip(HELD(row & 1, 1), HELD(~row & 1, 1));
        int begin = left + rim, end = LESSER(left + 2 * WIDTH - rim, cols);
        store_flow(OUTPUT_ROW(float, dst, y), x, (pairs_t){u.x, v.x}, begin, end);
        store_flow(OUTPUT_ROW(float, dst, y), x + RUN, (pairs_t){u.y, v.y}, begin, end);
    }
}
