// Combines the terms of sums.cl down each column of a one-channel matrix.

INLINE void finish_column(sum_t sum, int count, OUTPUT(result), int y, long x) {
    total_t total = {{sum}};
    result_offset += y * result_step + x * sizeof(RESULT_T);
    FINISH(total, count, PASS(result), PASS(result), REAL(0), REAL(0));
}

// A group takes `band_rows` rows of a few runs, and its items take those rows in turn. Each band leaves a row of
// `terms`, or with none of those a row of results.
__kernel void gather_columns(INPUTS(INPUT_PARAMETERS) int rows, int cols, int band_rows, int groups_across,
                             __global term_t *terms, OUTPUT(result)) {
    const int lane = get_local_id(0), lanes = get_local_size(0), across = LESSER(lanes, RUNS_ACROSS);
    const int band = get_group_id(0) / groups_across, left = get_group_id(0) % groups_across * across * RUN;
    const int top = band * band_rows, bottom = top + LESSER(band_rows, rows - top), down = lanes / across;
    term_t sums[RUN];
    for (int i = 0; i < RUN; i++) sums[i] = NO_TERM;
    walk_t walk = {.x = left + lane % across * RUN, .y = top + lane / across, .right = cols};
    for (; walk.y < bottom && walk.x < cols; walk.y += down)
        EACH_PIXEL(walk, VECTORIZE(CPU_LANES), term_t term = term_of(in0_pixel[0], 0, 0);
                   sums[i] = COMBINE(sums[i], term))
#if !CPU_SCHEDULE
    __local term_t cells[RUN][GROUP];
    UNROLL for (int i = 0; i < RUN; i++) cells[i][lane] = sums[i];
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
    for (int index = lane; index < across * RUN; index += lanes) {
        const int run = index % across, i = index / across, x = left + run * RUN + i;
#if CPU_SCHEDULE
        term_t sum = sums[i];
#else
        term_t sum = NO_TERM;
        for (int row = 0; row < down; row++) sum = COMBINE(sum, cells[i][row * across + run]);
#endif
        if (x < cols && terms) terms[(long)band * cols + x] = sum;
        else if (x < cols) finish_column(sum, bottom - top, PASS(result), band, x);
    }
}

__kernel void conclude_columns(__global const term_t *terms, int bands, int rows, int cols, OUTPUT(result)) {
    const int x = get_global_id(0);
    if (x >= cols) return;
    sum_t sum = NO_TERM;
    IN_BATCHES(16, band, 0, bands, 1) {
        sum_t term = terms[(long)band * cols + x];
        sum = is_wanted ? COMBINE(sum, term) : sum;
    }
    finish_column(sum, rows, PASS(result), 0, x);
}
