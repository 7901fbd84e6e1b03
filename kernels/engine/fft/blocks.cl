// A CPU moves a batch as whole vectors where its numbers are neighbours in the matrix, and else one by one.

#if CPU_SCHEDULE

// The numbers of a lane are neighbours, or those of a cell are, or neither.
enum { ALONG_LANES, ALONG_CELLS, SCATTERED };

typedef struct {
    int order;
    // Each lane's first number, and the bytes to its next.
    __global T *firsts[LANES];
    ulong step;
    // The cells that hold whole numbers in every lane.
    uint begin, end;
} block_t;

// `stride` is the distance in the line between the numbers of a lane.
INLINE void find_block(block_t *block, side_t side, const lane_t *lanes, bool is_input, uint stride, uint size) {
    const bool is_packed = side.form == PACKED_COLUMNS, is_plain = side.form == COMPLEX || side.form == UNALIGNED;
    bool are_cells_whole = is_plain || is_packed;
    uint last = 0;
    PRAGMA(unroll 1) EACH_LANE {
        last = is_input ? lanes[l].first_input : lanes[l].first_output;
        block->firsts[l] = AT(T, lanes[l].line.start, last) - (side.form == PACKED_PAIRS);
        are_cells_whole &= block->firsts[l] == block->firsts[0] + 2 * l && !(is_packed && lanes[l].line.is_alone);
    }
    // These forms keep something else in their first number.
    const bool has_odd_first = side.form == PACKED_PAIRS || side.form == TANGLED;
    block->step = side.form == PACKED_PAIRS ? sizeof(complex_t) : (ulong)side.index_step * stride;
    const bool is_one_part = stride == 1 && last == 0;
    const bool are_lanes_whole = block->step == sizeof(complex_t) && (is_plain || (has_odd_first && is_one_part));
    block->order = are_cells_whole ? ALONG_CELLS : are_lanes_whole ? ALONG_LANES : SCATTERED;
    block->begin = has_odd_first;
    const uint held = last < side.count ? (side.count - last - 1) / stride + 1 : 0;
    block->end = block->order == SCATTERED ? 0 : LESSER(held, size);
}

INLINE bool holds_batch(const block_t *block, uint start) {
    return start >= block->begin && start + BATCH <= block->end;
}

// Transposes the LANES vectors of a batch. Each round moves one bit of a part's place from the vector to the lane.
INLINE void turn_over(cell_t *v) {
    UNROLL for (int round = 1; round < LANES; round *= 2) {
        lanes_t dealt[LANES];
        UNROLL for (int k = 0; k < BATCH; k++) {
            const cell_t apart = unzipped(v[k].x, v[k].y);
            dealt[k] = apart.x, dealt[BATCH + k] = apart.y;
        }
        UNROLL for (int k = 0; k < BATCH; k++) v[k] = cell(dealt[2 * k], dealt[2 * k + 1]);
    }
}

#define VECTOR_AT(lane, at) UNALIGNED_AT(lanes_t, (__global uchar *)block->firsts[lane] + (at) * block->step)
#define NEXT_VECTOR_AT(at) UNALIGNED_AT(lanes_t, (__global uchar *)(block->firsts[0] + LANES) + (at) * block->step)

INLINE void fetch_block(cell_t *v, const block_t *block, uint start) {
    if (block->order == ALONG_CELLS) {
        for (int k = 0; k < BATCH; k++) v[k] = unzipped(VECTOR_AT(0, start + k), NEXT_VECTOR_AT(start + k));
        return;
    }
    cell_t square[BATCH];
    UNROLL for (int k = 0; k < BATCH; k++) square[k] = cell(VECTOR_AT(2 * k, start), VECTOR_AT(2 * k + 1, start));
    turn_over(square);
    UNROLL for (int k = 0; k < BATCH; k++) v[k] = CELL_AT(square[k]);
}

// Lanes past the last repeat it, so they write the same numbers again.
INLINE void put_block(const cell_t *v, const block_t *block, uint start) {
    if (block->order == ALONG_CELLS) {
        for (int k = 0; k < BATCH; k++) {
            const cell_t numbers = zipped(CELL_AT(v[k]));
            VECTOR_AT(0, start + k) = numbers.x, NEXT_VECTOR_AT(start + k) = numbers.y;
        }
        return;
    }
    cell_t square[BATCH];
    UNROLL for (int k = 0; k < BATCH; k++) square[k] = CELL_AT(v[k]);
    turn_over(square);
    UNROLL for (int k = 0; k < BATCH; k++)
        VECTOR_AT(2 * k, start) = square[k].x, VECTOR_AT(2 * k + 1, start) = square[k].y;
}

#endif
