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
#if FUSES_LOADS
        T run[RUN * CHANNELS];
        VECTORIZE(16) for (long i = 0; i < length; i++) load_lane(run + i * CHANNELS, walk.y, walk.x + i PASS_LOADED);
        const int added = add_blocks(&part, run, run, length);
#else
        const int added = add_blocks(&part, RUN_OF(in0, walk), RUN_OF(in1, walk), length);
#endif
        rest.x += added, rest.right = walk.x + length;
#endif
        EACH_PIXEL(rest, VECTORIZE(CPU_LANES), add_pixel(&part, in0_pixel, in1_pixel, is_selected, i))
        total = add_part(total, &part, walk.x, walk.y);
    }
    return total;
}

// Groups see each other's writes within a launch only through atomic functions, so totals travel as words.
typedef union {
    total_t total;
    uint words[sizeof(total_t) / 4];
} parcel_t;

#define EACH_WORD UNROLL for (int w = 0; w < (int)sizeof(total_t) / 4; w++)

// Leaves the group's total, and tells its first item whether all the others have. The count goes up only when the old
// words have come back, which proves that the new ones are in place, and the last group leaves it 0.
INLINE bool arrive(total_t total, __global uint *totals, __global uint *arrivals) {
    const bool is_first = get_local_id(0) == 0;
    parcel_t parcel = {total};
    uint old_words = 0;
    if (is_first) EACH_WORD old_words |= atomic_xchg(totals + w * get_num_groups(0) + get_group_id(0), parcel.words[w]);
    barrier(CLK_GLOBAL_MEM_FENCE);
    bool is_last = is_first && atomic_add(arrivals, 1 + (old_words & (uint)opaque(0))) == get_num_groups(0) - 1;
    if (is_last) atomic_xchg(arrivals, 0);
    return is_last;
}

// Each group totals its share of the image. The last to finish merges those totals and writes the results.
__kernel void reduce(INPUTS(INPUT_PARAMETERS) int rows, int cols, __global uint *mailbox, OUTPUT(result),
                     OUTPUT(second), long4 given) {
    __global uint *arrivals = mailbox, *totals = mailbox + 1;
    __local union {
        total_t totals[GROUP];
        int is_last;
    } cells;
    const int lane = get_local_id(0), lanes = get_local_size(0), count = get_num_groups(0);
    const walk_t walk = start_walk(0, 0, cols, rows, get_global_id(0), get_global_size(0));
    total_t total = total_over(walk, INPUTS(PASS_INPUT) rows);
    GROUP_MERGE(total, cells.totals, lane, lanes, merge);
    const bool has_come_last = arrive(total, totals, arrivals);
    if (lane == 0) cells.is_last = has_come_last;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    const bool is_last = cells.is_last;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (!is_last) return;
    total = empty_total();
    for (int index = lane; index < count; index += lanes) {
        parcel_t parcel;
        EACH_WORD parcel.words[w] = atomic_or(totals + w * count + index, 0);
        total = merge(total, parcel.total);
    }
    GROUP_MERGE(total, cells.totals, lane, lanes, merge);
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
