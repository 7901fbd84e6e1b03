// `sum_tile` sums the terms from `begin` up to `end` for the pairs of a tile whose first row and column are `corner`.
// Each of the ACROSS x DOWN items of a group has ROWS rows of RUNS runs. Sums of pairs that do not exist mean nothing.

#define TILE_ROWS (DOWN * ROWS)
#define TILE_COLS (ACROSS * RUNS * RUN)
#define ITEMS (ACROSS * DOWN)
#define TILE_KERNEL __kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))

// Neighbouring items share a row or a run, which halves the cost of their reads from local memory.
INLINE int item_x(void) { return (uint)get_local_id(0) / 2 % ACROSS; }
INLINE int item_y(void) { return (uint)get_local_id(0) / (2 * ACROSS) * 2 + (uint)get_local_id(0) % 2; }

// Where an item's row `i` and its run `j` are in the tile.
INLINE int row_in_tile(int i) { return CPU_SCHEDULE ? i : (i / RUN * DOWN + item_y()) * RUN + i % RUN; }
INLINE int col_in_tile(int j) { return (j * ACROSS + item_x()) * RUN; }

#define EACH_RUN(j) UNROLL for (int j = 0; j < RUNS; j++)

#if CPU_SCHEDULE

// An item's rows, of which the tile has `count`.
#define EACH_ROW(i, count) for (int i = 0; i < LESSER(count, ROWS); i++)
#define STAGE_RUNS 1

// Copies `depth` elements of the tile's lines of `b`, so that each step reads neighbouring runs.
INLINE void pack_panel(run_t panel[DEPTH][RUNS], LINES(b), int left, int first, int depth) {
#if B_IS_ROWS
    for (int col = 0; col < TILE_COLS; col++) {
        __global const T *line = PLACE(b, LESSER(left + col, b_count - 1), first);
        for (int k = 0; k < depth; k++) ((T *)panel[k])[col] = line[k];
    }
#else
    for (int k = 0; k < depth; k++)
        EACH_RUN(j) panel[k][j] = load_run(PLACE(b, left + j * RUN, first + k), b_count - left - j * RUN);
#endif
}

INLINE void sum_tile(run_t sums[ROWS][RUNS], __local run_t *stage, LINES(a), LINES(b), int2 corner, int begin,
                     int end) {
    run_t panel[DEPTH][RUNS];
    for (int first = begin; first < end; first += DEPTH) {
        int depth = LESSER(end - first, DEPTH);
        pack_panel(panel, PASS_LINES(b), corner.x, first, depth);
        for (int top = 0; top < LESSER(a_count - corner.y, ROWS); top += HELD_ROWS) {
            run_t held[HELD_ROWS][RUNS];
            __global const T *lines[HELD_ROWS];
            UNROLL for (int i = 0; i < HELD_ROWS; i++) {
                lines[i] = PLACE(a, LESSER(corner.y + top + i, a_count - 1), first);
                EACH_RUN(j) held[i][j] = 0;
            }
            long stride = A_IS_ROWS ? 1 : a_step / sizeof(T);
            for (int k = 0; k < depth; k++) {
                UNROLL for (int i = 0; i < HELD_ROWS; i++)
                    EACH_RUN(j) held[i][j] = with_term(held[i][j], (run_t)lines[i][k * stride], panel[k][j]);
            }
            UNROLL for (int i = 0; i < HELD_ROWS; i++)
                EACH_RUN(j) sums[top + i][j] = first == begin ? held[i][j] : sums[top + i][j] + held[i][j];
        }
    }
}

#else

#define EACH_ROW(i, count) UNROLL for (int i = 0; i < ROWS; i++) if (row_in_tile(i) < (count))

// The stage has two halves: one is read while the other is filled. A half has DEPTH rows, each with an element of every
// line of `a` and then of `b`. One more run in each row spreads a column over the banks.
#define PITCH ((TILE_ROWS + TILE_COLS) / RUN + 1)
#define STAGE_RUNS (2 * DEPTH * PITCH)

// The runs of `width` lines that each item carries to the stage.
#define CARRIED(width) ((DEPTH * (width) / RUN + ITEMS - 1) / ITEMS)
#define EACH_CARRIED(n, width) \
    UNROLL for (int n = 0; n < CARRIED(width); n++) \
        if ((n + 1) * ITEMS <= DEPTH * (width) / RUN || n * ITEMS + (int)get_local_id(0) < DEPTH * (width) / RUN)

// The line and the element at which an item's run `n` starts.
INLINE int2 start_of_run(int n, uint width, bool are_rows) {
    uint run = n * ITEMS + (uint)get_local_id(0), across = width / RUN;
    return are_rows ? (int2)(run / 2 % width, (run / (2 * width) * 2 + run % 2) * RUN)
                    : (int2)(run % across * RUN, run / across);
}

INLINE void put_in_stage(__local run_t *lines, int2 start, bool are_rows, run_t run) {
    __local T *first = (__local T *)(lines + start.y * PITCH) + start.x;
    if (are_rows) {
        first[0] = run.s0, first[PITCH * RUN] = run.s1;
        first[2 * PITCH * RUN] = run.s2, first[3 * PITCH * RUN] = run.s3;
    } else {
        *(__local run_t *)first = run;
    }
}

#define START_CARRYING(name, width, first_line) \
    run_t name##_runs[CARRIED(width)]; \
    __global const uchar *name##_next[CARRIED(width)]; \
    EACH_CARRIED(n, width) { \
        int2 start = start_of_run(n, width, LINES_ARE_ROWS(name)); \
        name##_next[n] = (__global const uchar *)PLACE(name, first_line + start.x, begin + start.y); \
    }

// Loads the next runs, when `left` terms remain.
#define FETCH(name, width, first_line, left) \
    EACH_CARRIED(n, width) { \
        int2 room = (int2)(name##_count - first_line, left) - start_of_run(n, width, LINES_ARE_ROWS(name)); \
        int count = LINES_ARE_ROWS(name) ? (room.x > 0 ? room.y : 0) : (room.y > 0 ? room.x : 0); \
        name##_runs[n] = load_run((__global const T *)name##_next[n], count); \
        name##_next[n] += DEPTH * (LINES_ARE_ROWS(name) ? (long)sizeof(T) : name##_step); \
    }

#define DELIVER(name, width, lines) \
    EACH_CARRIED(n, width) \
        put_in_stage(lines, start_of_run(n, width, LINES_ARE_ROWS(name)), LINES_ARE_ROWS(name), name##_runs[n]);

INLINE void sum_tile(run_t sums[ROWS][RUNS], __local run_t *stage, LINES(a), LINES(b), int2 corner, int begin,
                     int end) {
    UNROLL for (int i = 0; i < ROWS; i++) EACH_RUN(j) sums[i][j] = 0;
    START_CARRYING(a, TILE_ROWS, corner.y)
    START_CARRYING(b, TILE_COLS, corner.x)
    FETCH(a, TILE_ROWS, corner.y, end - begin)
    FETCH(b, TILE_COLS, corner.x, end - begin)
    for (int left = end - begin, side = 0; left > 0; left -= DEPTH, side = DEPTH * PITCH - side) {
        DELIVER(a, TILE_ROWS, stage + side)
        DELIVER(b, TILE_COLS, stage + side + TILE_ROWS / RUN)
        FETCH(a, TILE_ROWS, corner.y, left - DEPTH)
        FETCH(b, TILE_COLS, corner.x, left - DEPTH)
        barrier(CLK_LOCAL_MEM_FENCE);
        __local const run_t *of_a = stage + (side + item_y()), *of_b = stage + (side + TILE_ROWS / RUN + item_x());
        UNROLL for (int k = 0; k < DEPTH; k++) {
            run_t runs[RUNS];
            EACH_RUN(j) runs[j] = of_b[k * PITCH + j * ACROSS];
            UNROLL for (int i = 0; i < ROWS; i += RUN) {
                run_t four = of_a[k * PITCH + i / RUN * DOWN];
                EACH_RUN(j) sums[i][j] = with_term(sums[i][j], four.s0000, runs[j]);
                EACH_RUN(j) sums[i + 1][j] = with_term(sums[i + 1][j], four.s1111, runs[j]);
                EACH_RUN(j) sums[i + 2][j] = with_term(sums[i + 2][j], four.s2222, runs[j]);
                EACH_RUN(j) sums[i + 3][j] = with_term(sums[i + 3][j], four.s3333, runs[j]);
            }
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}

#endif
