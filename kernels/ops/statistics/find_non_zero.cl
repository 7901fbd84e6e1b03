// Lists the pixels that are not 0, in row order. Work-item n takes run n, so their order is the pixels'.

INLINE walk_t own_run(int rows, int cols) { return start_walk(0, 0, cols, rows, get_global_id(0), get_global_size(0)); }

INLINE uint non_zeros(walk_t walk, INPUTS(INPUT_PARAMETERS) int rows) {
    uint count = 0;
    EACH_RUN(walk) EACH_PIXEL(walk, VECTORIZE(32), count += is_selected & (in0_pixel[0] != 0))
    return count;
}

__kernel void count_non_zeros(INPUTS(INPUT_PARAMETERS) int rows, int cols, __global uint *counts) {
    __local uint cells[GROUP];
    uint count = non_zeros(own_run(rows, cols), INPUTS(PASS_INPUT) rows);
    GROUP_MERGE(count, cells, get_local_id(0), get_local_size(0), SUM_OF);
    if (get_local_id(0) == 0) counts[get_group_id(0)] = count;
}

// `ends` is the running sum of the groups' counts.
__kernel void list_non_zeros(INPUTS(INPUT_PARAMETERS) int rows, int cols, __global const uint *ends, OUTPUT(points)) {
    __local uint cells[GROUP];
    const uint group = get_group_id(0), start = group > 0 ? ends[group - 1] : 0;
    walk_t walk = own_run(rows, cols);
    uint before, total;
    GROUP_SCAN(uint, non_zeros(walk, INPUTS(PASS_INPUT) rows), cells, before, total);
    long next = start + before;
    if (ends[group] == start) return;
    EACH_RUN(walk) EACH_PIXEL(walk, , if (is_selected && in0_pixel[0] != 0) {
        vstore2((int2)(walk.x + i, walk.y), 0, OUTPUT_ROW(int, points, next));
        next++;
    })
}
