// The lines of a matrix, which are its rows or its columns, and runs of RUN neighbouring elements of type T.

#define RUN_OF(type) JOIN(type, RUN)
#define LOAD_LANES(lanes) JOIN(vload, RUN)(0, lanes)
#define STORE_LANES(run, lanes) JOIN(vstore, RUN)(run, 0, lanes)
typedef RUN_OF(T) run_t;

#define LINES(name) INPUT(name), int name##_count
#define PASS_LINES(name) PASS(name), name##_count

// Element `k` of a line. A_IS_ROWS and B_IS_ROWS say which lines the matrices `a` and `b` have.
#define LINES_ARE_ROWS(name) JOIN(are_rows_, name)
#define are_rows_a A_IS_ROWS
#define are_rows_b B_IS_ROWS
#define PLACE(name, line, k) (LINES_ARE_ROWS(name) ? INPUT_ROW(T, name, line) + (k) : INPUT_ROW(T, name, k) + (line))

// A GPU moves a run at once only if it is aligned.
INLINE bool is_whole_run(__global const T *first, int count) {
    return count >= RUN && (CPU_SCHEDULE || (size_t)first % sizeof(run_t) == 0);
}

// The first `count` elements, then zeros.
INLINE run_t load_run(__global const T *first, int count) {
    if (is_whole_run(first, count)) return CPU_SCHEDULE ? LOAD_LANES(first) : *(__global const run_t *)first;
    T lanes[RUN];
    UNROLL for (int lane = 0; lane < RUN; lane++) lanes[lane] = lane < count ? first[lane] : 0;
    return LOAD_LANES(lanes);
}

INLINE void store_run(run_t run, __global T *first, int count) {
    if (!is_whole_run(first, count)) {
        T lanes[RUN];
        STORE_LANES(run, lanes);
        UNROLL for (int lane = 0; lane < RUN; lane++)
            if (lane < count) first[lane] = lanes[lane];
    } else if (CPU_SCHEDULE) {
        STORE_LANES(run, first);
    } else {
        *(__global run_t *)first = run;
    }
}

// A group's tile, as a column and a row of tiles, and its slice. `tiles` is their number across and down.
INLINE int3 tile_of_group(int2 tiles) {
    uint group = get_group_id(0), row = group / tiles.x;
    return (int3)(group % tiles.x, row % tiles.y, row / tiles.y);
}
