// Products with few rows or few columns, which are bound by reading the other matrix once. RUN is 4.

// A sum starts afresh after this many terms, which bounds the rounding error.
#define CHAIN 128

// `lanes` items of a group share the terms of one slice for a block of 4x4 sums. Either the lanes or the blocks are
// neighbours, whichever reads neighbouring memory.
__kernel void gemm_thin(LINES(a), LINES(b), RESULT, int length, int slice_length, int lanes, int are_lanes_neighbours) {
    __local run_t cells[GROUP];
    int item = get_local_id(0), blocks = get_local_size(0) / lanes, across = (b_count + 3) / 4, slice = get_group_id(1);
    int lane = are_lanes_neighbours ? item % lanes : item / blocks;
    int own = are_lanes_neighbours ? item / lanes : item % blocks;
    uint block = get_group_id(0) * blocks + own;
    int top = block / across * 4, left = block % across * 4;
    __global const T *of_a[4], *of_b[4];
    run_t totals[4];
    UNROLL for (int i = 0; i < 4; i++) {
        of_a[i] = PLACE(a, LESSER(top + i, a_count - 1), 0), of_b[i] = PLACE(b, LESSER(left + i, b_count - 1), 0);
        totals[i] = 0;
    }
    long a_stride = A_IS_ROWS ? 1 : a_step / sizeof(T), b_stride = B_IS_ROWS ? 1 : b_step / sizeof(T);
    int begin = slice * slice_length, end = LESSER(begin + slice_length, length);
    for (int first = begin + lane; first < end; first += CHAIN * lanes) {
        run_t sums[4] = {(run_t)0, (run_t)0, (run_t)0, (run_t)0};
        IN_BATCHES(4, k, first, LESSER(first + CHAIN * lanes, end), lanes) {
            long at = k * b_stride;
            run_t run = (run_t)(of_b[0][at], of_b[1][at], of_b[2][at], of_b[3][at]);
            UNROLL for (int i = 0; i < 4; i++) {
                run_t more = with_term(sums[i], (run_t)of_a[i][k * a_stride], run);
                sums[i] = is_wanted ? more : sums[i];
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
