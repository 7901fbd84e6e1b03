#if CPU_SCHEDULE

// ColumnSums: a work-item walks down whole tiles. A vector is a run of shifts. Each column's sums over the window's
// rows stay in `column_sums`, and the window's sums slide along them.

INLINE int16 terms(__global const T *fixed, __global const T *shifted, long fixed_plane, long moving_plane) {
    int16 sum = 0;
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        int16 others = convert_int16(UNALIGNED_AT(JOIN(T, 16), shifted + c * moving_plane));
        int16 difference = others - TERM_OF(fixed[c * fixed_plane]);
        sum += MAGNITUDE(difference);
    }
    return sum;
}

__kernel void compare_shifts(COMPARISON, CONSUMER) {
    long offsets[PASS_RUNS], fixed_plane = job.plane_rows * fixed_step / (long)sizeof(T);
    long moving_plane = elements_to(job, 0, job.plane_rows), centre = elements_to(job, 1, 1) * (job.window / 2);
    for (int run = 0; run < job.runs; run++) {
        int2 shift = first_shift(job, run);
        offsets[run] = elements_to(job, shift.x, shift.y);
    }
    // A window's width of zeros comes before the first column.
    long span = job.window * job.runs, length = job.strip * job.runs + 2 * span;
    __global int16 *columns = (__global int16 *)column_sums + get_global_id(0) * length;
    long strips = (job.cols + job.strip - 1) / job.strip, tiles = strips * ((job.rows + job.band - 1) / job.band);
    for (long tile = get_global_id(0); tile < tiles; tile += get_global_size(0)) {
        int left = tile % strips * job.strip, top = tile / strips * job.band;
        int right = LESSER(left + job.strip, job.cols), bottom = LESSER(top + job.band, job.rows);
        for (long i = 0; i < length; i++) columns[i] = 0;
        for (int y = top - job.window + 1; y < bottom; y++) {
            int entering = y + job.window - 1, leaving = GREATER(y - 1, top);
            int16 costs[PASS_RUNS];
            for (int run = 0; run < job.runs; run++) costs[run] = 0;
            __global int16 *column = columns + span;
            for (int edge = left; edge < right + job.window - 1; edge++, column += job.runs) {
                int moved = CLAMPED(edge, limits.x, limits.y), x = edge - job.window + 1;
#define TERMS(row) \
    terms(INPUT_ROW(T, fixed, row) + edge, INPUT_ROW(T, moving, row) + moved + offsets[run], fixed_plane, moving_plane)
                if (y > top) {
                    for (long run = 0; run < job.runs; run++) {
                        int16 sum = column[run] + TERMS(entering) - TERMS(leaving);
                        column[run] = sum, costs[run] += sum - column[run - span];
                    }
                } else {
                    for (long run = 0; run < job.runs; run++) {
                        int16 sum = column[run] + TERMS(entering);
                        column[run] = sum, costs[run] += sum - column[run - span];
                    }
                }
                if (y >= top && x >= left)
                    consume(PASS_CONSUMER, job, x, y, costs, INPUT_ROW(T, moving, y) + x + centre, offsets);
            }
        }
    }
}

#endif
