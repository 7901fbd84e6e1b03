// Gathers a statistic. It supplies part_t for a run, with clear_part and add_pixel; total_t, with empty_total,
// add_part and merge; and FINISH. Every order of addition is fixed by the sizes, so results repeat bit for bit.

#define RUN_OF(name, walk) (INPUT_ROW(T, name, (long)walk.y) + (long)walk.x * CHANNELS)

#if INPUT_COUNT == 1
#define in1_pixel in0_pixel
#define in1 in0
#define in1_step in0_step
#define in1_offset in0_offset
#endif

INLINE total_t total_over(walk_t walk, INPUTS(INPUT_PARAMETERS) int rows) {
    total_t total = empty_total();
    EACH_RUN(walk) {
        // A part goes by pointer: passed by value, its fields would share a register and not vectorise.
        part_t part;
        clear_part(&part);
        walk_t rest = walk;
#ifdef ADDS_BLOCKS
        const int length = LESSER(walk.right - walk.x, RUN);
        const int added = add_blocks(&part, RUN_OF(in0, walk), RUN_OF(in1, walk), length);
        rest.x += added, rest.right = walk.x + length;
#endif
        EACH_PIXEL(rest, VECTORIZE(CPU_LANES), add_pixel(&part, in0_pixel, in1_pixel, is_selected, i))
        total = add_part(total, &part, walk.x, walk.y);
    }
    return total;
}

// Each group leaves the total of its share of the image.
__kernel void gather(INPUTS(INPUT_PARAMETERS) int rows, int cols, __global total_t *totals) {
    __local total_t cells[GROUP];
    const int lane = get_local_id(0);
    const walk_t walk = start_walk(0, 0, cols, rows, get_global_id(0), get_global_size(0));
    total_t total = total_over(walk, INPUTS(PASS_INPUT) rows);
    GROUP_MERGE(total, cells, lane, get_local_size(0), merge);
    if (lane == 0) totals[get_group_id(0)] = total;
}

// One group merges those and writes the results.
__kernel void conclude(INPUTS(INPUT_PARAMETERS) int rows, int cols, __global const total_t *totals, int count,
                       OUTPUT(result), OUTPUT(second), long4 given) {
    __local total_t cells[GROUP];
    const int lane = get_local_id(0), lanes = get_local_size(0);
    total_t total = empty_total();
    IN_BATCHES(4, index, lane, count, lanes) {
        total_t merged = merge(total, totals[index]);
        if (is_wanted) total = merged;
    }
    GROUP_MERGE(total, cells, lane, lanes, merge);
    if (lane > 0) return;
#if SETTLES
    total = settle(total, INPUTS(PASS_INPUT) rows, cols);
#endif
    const real_t alpha = real_from_argument(given.lo), beta = real_from_argument(given.hi);
    FINISH(total, (long)rows * cols, PASS(result), PASS(second), alpha, beta);
}

// Each row has a result of its own, and `lanes` work-items.
__kernel void gather_rows(INPUTS(INPUT_PARAMETERS) int rows, int cols, int lanes, OUTPUT(result)) {
    __local total_t cells[GROUP];
    const int lane = get_local_id(0) % lanes, y = get_global_id(0) / lanes;
    total_t total = total_over(start_walk(0, y, cols, LESSER(y + 1, rows), lane, lanes), INPUTS(PASS_INPUT) rows);
    GROUP_MERGE(total, cells + get_local_id(0) - lane, lane, lanes, merge);
    result_offset += y * result_step;
    if (lane == 0 && y < rows) FINISH(total, cols, PASS(result), PASS(result), REAL(0), REAL(0));
}
