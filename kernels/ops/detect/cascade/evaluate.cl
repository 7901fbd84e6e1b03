// A cascade's arithmetic, on one window for a GPU and on a row of 16 for a CPU.

#if CPU_SCHEDULE
#define WIDE(name) name##16
#else
#define WIDE(name) name
#endif
typedef WIDE(int) ints;
typedef WIDE(uint) uints;
typedef WIDE(long) longs;
typedef WIDE(float) floats;

typedef struct {
    // Haar: three rectangles, each a corner, the steps along two sides and a weight. LBP: a cell, then the subset.
    int4 test[3];
    // The threshold, then where each branch leads. The root, 0, stands for a leaf.
    int4 links;
    long2 leaves;
} split_t;

typedef struct {
    int first_tree, end_tree;
    long threshold;
} stage_t;

// `inner` is the window less its rim, with its area for a weight.
#define MODEL \
    __global const split_t *restrict splits, int split_count, int stage_count, int pitch, int4 inner, \
        int squares_offset, float norm_limit
#define PASS_MODEL splits, split_count, stage_count, pitch, inner, squares_offset, norm_limit
#define STAGES ((__global const stage_t *)(splits + split_count))
#define ROOTS ((__global const int *)(STAGES + stage_count))

// The first window's corner in the integrals, and the columns to the next.
typedef struct {
    __global const uint *corner;
    int step;
} windows_t;

INLINE uints integral_at(windows_t windows, int offset) {
#if CPU_SCHEDULE
    uint16 first = UNALIGNED_AT(uint16, windows.corner + offset);
#if SIMULATED
    // Oclgrind cannot join vectors.
    for (int lane = 0; lane < 16; lane++) first[lane] = windows.corner[offset + lane * windows.step];
    return first;
#else
    return windows.step == 1 ? first : (uint16)(first.even, UNALIGNED_AT(uint16, windows.corner + offset + 16).even);
#endif
#else
    return windows.corner[offset];
#endif
}

INLINE uints rectangle_sum(windows_t windows, int4 sides) {
    return integral_at(windows, sides.x) - integral_at(windows, sides.x + sides.y) -
           integral_at(windows, sides.x + sides.z) + integral_at(windows, sides.x + sides.y + sides.z);
}

#if IS_LBP

INLINE floats norm_of(MODEL, windows_t windows) { return 1; }

INLINE ints goes_left(__global const split_t *split, windows_t windows, floats norm) {
    const int4 cell = split->test[0], low = split->test[1], high = split->test[2];
    uints corners[4][4], cells[3][3];
    UNROLL for (int i = 0; i < 16; i++)
        corners[i / 4][i % 4] = integral_at(windows, cell.x + i % 4 * cell.y + i / 4 * cell.z);
    UNROLL for (int y = 0; y < 3; y++) UNROLL for (int x = 0; x < 3; x++)
        cells[y][x] = corners[y][x] - corners[y][x + 1] - corners[y + 1][x] + corners[y + 1][x + 1];
#define PICK(y, x, clear, set) (cells[y][x] >= cells[1][1] ? (ints)(set) : (ints)(clear))
    // Clockwise from the top left, three cells pick the subset's word and five its bit.
    ints word = PICK(0, 0, PICK(0, 1, PICK(0, 2, low.x, low.y), PICK(0, 2, low.z, low.w)),
                     PICK(0, 1, PICK(0, 2, high.x, high.y), PICK(0, 2, high.z, high.w)));
    ints bit = PICK(1, 2, 0, 16) | PICK(2, 2, 0, 8) | PICK(2, 1, 0, 4) | PICK(2, 0, 0, 2) | PICK(1, 0, 0, 1);
    return (word >> bit & 1) != 0;
}

#else

// One over the area times the deviation, or 0 for a window too flat to try.
INLINE floats norm_of(MODEL, windows_t windows) {
    longs sum = WIDE(convert_long)(rectangle_sum(windows, inner));
    longs squares = WIDE(convert_long)(rectangle_sum(windows, inner + (int4)(squares_offset, 0, 0, 0)));
    longs spread = squares * (long)inner.w - sum * sum;
    // A Newton step on pairs of floats rounds as OpenCV's doubles do. A spread of 0 gives NaN.
    floats high = WIDE(convert_float)(spread), low = WIDE(convert_float)(spread - WIDE(convert_long)(high));
    floats root = 1 / sqrt(high), square = root * root;
    floats error = fma(-high, square, (floats)1) - (high * fma(root, root, -square) + low * square);
    floats norm = fma(root, error / 2, root);
    return norm < norm_limit ? norm : (floats)0;
}

INLINE floats weighted(windows_t windows, int4 rectangle) {
    return as_float(rectangle.w) * WIDE(convert_float)(WIDE(as_int)(rectangle_sum(windows, rectangle)));
}

INLINE ints goes_left(__global const split_t *split, windows_t windows, floats norm) {
    floats value = weighted(windows, split->test[0]) + weighted(windows, split->test[1]);
    const int4 third = split->test[2];
    if (third.w) value += weighted(windows, third);
    return value * norm < as_float(split->links.x);
}

#endif

INLINE longs leaf_of(__global const split_t *split, ints is_left) {
    const long2 leaves = split->leaves;
    return WIDE(convert_long)(is_left) ? (longs)leaves.x : (longs)leaves.y;
}

// The sum of the leaves that the windows reach in every `stride`th tree.
INLINE longs sum_of_trees(MODEL, int first, int end, int stride, windows_t windows, floats norm) {
    longs sum = 0;
    for (int tree = first; tree < end; tree += stride) {
#if HAS_TREES
        // Branches lead only onward, so one pass over the splits follows every window's path.
        ints next = 0;
        __global const split_t *split = splits + ROOTS[tree];
        for (int index = 0, count = ROOTS[tree + 1] - ROOTS[tree]; index < count; index++, split++) {
            ints is_here = next == index;
#if !CPU_SCHEDULE
            if (!is_here) continue;
#endif
            ints is_left = goes_left(split, windows, norm);
            sum += WIDE(convert_long)(is_here) ? leaf_of(split, is_left) : (longs)0;
            next = is_here ? (is_left ? (ints)split->links.y : (ints)split->links.z) : next;
        }
#else
        sum += leaf_of(splits + tree, goes_left(splits + tree, windows, norm));
#endif
    }
    return sum;
}
