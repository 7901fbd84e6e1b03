// Products with few rows or few columns, which are bound by reading the other matrix once. RUN is 4.

// A sum starts afresh after this many terms, which bounds the rounding error.
#define CHAIN 128

// Element `k` of four lines, or zeros from `end` on.
INLINE run_t four_lines(LINES(m), bool are_rows, int line, int k, int end) {
    if (!are_rows) return load_run(INPUT_ROW(T, m, k) + line, k < end ? m_count - line : 0);
    T lanes[4];
    UNROLL for (int i = 0; i < 4; i++) lanes[i] = k < end ? INPUT_ROW(T, m, LESSER(line + i, m_count - 1))[k] : 0;
    return LOAD_LANES(lanes);
}

// `lanes` items of a group share the terms of one slice for a block of 4x4 sums. Either the lanes or the blocks are
// neighbours, whichever reads neighbouring memory.
__kernel void gemm_thin(LINES(a), LINES(b), RESULT, int length, int slice_length, int lanes, int are_lanes_neighbours) {
    __local run_t cells[GROUP];
    int item = get_local_id(0), blocks = get_local_size(0) / lanes, across = (b_count + 3) / 4, slice = get_group_id(1);
    int lane = are_lanes_neighbours ? item % lanes : item / blocks;
    int own = are_lanes_neighbours ? item / lanes : item % blocks;
    uint block = get_group_id(0) * blocks + own;
    int top = block / across * 4, left = block % across * 4;
    run_t totals[4] = {(run_t)0, (run_t)0, (run_t)0, (run_t)0};
    int begin = slice * slice_length, end = top < a_count ? LESSER(begin + slice_length, length) : 0;
    for (int k = begin + lane; k < end;) {
        run_t sums[4] = {(run_t)0, (run_t)0, (run_t)0, (run_t)0};
        for (int chain_end = LESSER(k + CHAIN * lanes, end); k < chain_end; k += BATCH * lanes) {
            run_t of_a[BATCH], of_b[BATCH];
            UNROLL for (int n = 0; n < BATCH; n++) {
                of_a[n] = four_lines(PASS_LINES(a), A_IS_ROWS, top, k + n * lanes, end);
                of_b[n] = four_lines(PASS_LINES(b), B_IS_ROWS, left, k + n * lanes, end);
            }
            UNROLL for (int n = 0; n < BATCH; n++) {
                sums[0] = with_term(sums[0], of_a[n].s0000, of_b[n]);
                sums[1] = with_term(sums[1], of_a[n].s1111, of_b[n]);
                sums[2] = with_term(sums[2], of_a[n].s2222, of_b[n]);
                sums[3] = with_term(sums[3], of_a[n].s3333, of_b[n]);
            }
        }
        UNROLL for (int i = 0; i < 4; i++) totals[i] += sums[i];
    }
    UNROLL for (int i = 0; i < 4; i++) {
        GROUP_MERGE(totals[i], cells + own * lanes, lane, lanes, SUM_OF);
        if (lane == 0 && top + i < a_count)
            put_sums(PASS_RESULT, (long)slice * a_count + top + i, left, b_count, totals[i], true);
    }
}
