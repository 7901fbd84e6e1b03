#if !CPU_SCHEDULE

// RegisterSlopes: a group walks down a tile, and an item has RUN pixels of a row at SHIFTS shifts. Its registers hold
// how each cost differs from the next pixel's, which changes from row to row only at the window's four corners. The
// window at the tile's left edge is split among the items across it, and local memory joins the pieces up.

#define PIECE 4

// Adds, or with a negative sign takes away, the terms of `count` columns from `x` on; at most `length`. Each column
// has a row of `sums` if `stride` is 1, and they share one if it is 0.
INLINE void add_terms(sum_t sums[][SHIFTS], const int stride, const int length, int count, const int sign,
                      __global const T *fixed, __global const T *shifted, int x, const bool is_limited, int2 limits) {
    uint own[WORDS_FOR(T, RUN)], others[WORDS_FOR(T, RUN + SHIFTS - 1)], ends[2][WORDS_FOR(T, SHIFTS)];
    LOAD_WORDS(T, own, WORDS_FOR(T, length), fixed + x);
    LOAD_WORDS(T, others, WORDS_FOR(T, length + SHIFTS - 1), shifted + x);
    if (is_limited) {
        LOAD_WORDS(T, ends[0], WORDS_FOR(T, SHIFTS), shifted + limits.x);
        LOAD_WORDS(T, ends[1], WORDS_FOR(T, SHIFTS), shifted + limits.y);
    }
    UNROLL for (int i = 0; i < length; i++) {
        bool is_before = is_limited && x + i < limits.x, is_after = is_limited && x + i > limits.y;
        UNROLL for (int j = 0; j < SHIFTS; j++) {
            term_t other = TERM_OF(ELEMENT(T, others, i + j));
            other = is_before ? TERM_OF(ELEMENT(T, ends[0], j)) : is_after ? TERM_OF(ELEMENT(T, ends[1], j)) : other;
            sum_t term = MAGNITUDE(TERM_OF(ELEMENT(T, own, i)) - other);
            if (i < count) sums[i * stride][j] = sign > 0 ? sums[i * stride][j] + term : sums[i * stride][j] - term;
        }
    }
}

#define ADD_COLUMNS(sign, is_limited) \
    if (has_pixels) { \
        add_terms(slopes, 1, RUN, RUN, sign, own, shifted, x + job.window, is_limited, limits); \
        add_terms(slopes, 1, RUN, RUN, -sign, own, shifted, x, is_limited, limits); \
    } \
    PRAGMA(unroll 1) for (int from = piece_begin; from < piece_end; from += PIECE) \
        add_terms(piece, 0, PIECE, piece_end - from, sign, own, shifted, from, is_limited, limits);

#define ADD_ROW(row, sign) \
    PRAGMA(unroll 1) for (int c = 0; c < CHANNELS; c++) { \
        __global const T *own = INPUT_ROW(T, fixed, (row) + c * job.plane_rows); \
        __global const T *shifted = first_shifted + elements_to(job, 0, (row) + c * job.plane_rows); \
        if (meets_limits) { \
            ADD_COLUMNS(sign, true) \
        } else { \
            ADD_COLUMNS(sign, false) \
        } \
    }

__kernel void compare_shifts(COMPARISON, CONSUMER) {
    __local cell_t cells[SLOTS * RUN * (GROUP + 2)];
    // Each item's piece, then that plus its slopes.
    __local sum_t seeds[2][SHIFTS][GROUP];
    int item = get_local_id(0), across = job.strip / RUN, place = item % across, run = item / across;
    int left = get_group_id(0) * job.strip, top = get_group_id(1) * job.band, x = left + place * RUN;
    int piece_length = (job.window + across * PIECE - 1) / (across * PIECE) * PIECE;
    int piece_begin = left + place * piece_length;
    int piece_end = run < job.runs ? LESSER(piece_begin + piece_length, left + job.window) : 0;
    bool has_pixels = run < job.runs && x < job.cols;
    bool meets_limits = HAS_LIMITS && (left < limits.x || left + job.strip + job.window > limits.y);
    int2 shift = first_shift(job, run);
    __global const T *first_shifted = INPUT_ROW(T, moving, 0) + elements_to(job, shift.x, shift.y);

    sum_t slopes[RUN][SHIFTS], piece[1][SHIFTS];
    UNROLL for (int j = 0; j < SHIFTS; j++) {
        piece[0][j] = place == 0 && shift.x + j >= job.shifts_across ? 0x80000000u : 0;
        UNROLL for (int i = 0; i < RUN; i++) slopes[i][j] = 0;
    }
    for (int y = top; y < top + job.window - 1; y++) ADD_ROW(y, 1)
    for (int y = top; y < LESSER(top + job.band, job.rows); y++) {
        ADD_ROW(y + job.window - 1, 1)
        UNROLL for (int j = 0; j < SHIFTS; j++) {
            sum_t sum = seeds[0][j][item] = piece[0][j];
            UNROLL for (int i = 0; i < RUN; i++) sum += slopes[i][j];
            seeds[1][j][item] = sum;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (has_pixels) {
            sum_t costs[RUN][SHIFTS];
            UNROLL for (int j = 0; j < SHIFTS; j++) costs[0][j] = 0;
            for (int other = 0; other < across; other++)
                UNROLL for (int j = 0; j < SHIFTS; j++) costs[0][j] += seeds[other < place][j][item - place + other];
            UNROLL for (int i = 1; i < RUN; i++)
                UNROLL for (int j = 0; j < SHIFTS; j++) costs[i][j] = costs[i - 1][j] + slopes[i - 1][j];
            long centre = elements_to(job, x + job.window / 2, y + job.window / 2);
            summarise(PASS_CONSUMER, job, costs, first_shifted + centre, cells + item);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint i = item; i < LESSER(job.strip, job.cols - left); i += get_local_size(0))
            conclude(PASS_CONSUMER, job, left + i, y, &CELL(cells + i / RUN, 0, i % RUN));
        ADD_ROW(y, -1)
    }
}

#endif
