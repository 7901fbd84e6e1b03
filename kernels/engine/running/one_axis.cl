// One axis of a window of any size. The first kernel totals blocks of the input, which shorten the windows' middles.
// The pass down the columns lifts pixels, and the pass along the rows finishes totals.

#define SHARED_PARAMETERS \
    SOURCE, OUTPUT(blocks), OUTPUT(dst), int rows, int cols, int channels, int side, int item_rows, int item_columns
#if IS_DOWN
#define PARAMETERS SHARED_PARAMETERS
#define RESULT(total) (dst_t)(total)
#else
#define PARAMETERS SHARED_PARAMETERS, parameters_t parameters
#define RESULT(total) finish(total, &parameters)
#endif

// The element and the row at which a work-item's block starts.
INLINE int2 block_start(int channels) {
    int x = get_global_id(0), y = get_global_id(1);
    return IS_DOWN ? (int2)(x, y * BLOCK) : (int2)(x / channels * BLOCK * channels + x % channels, y);
}

#define STEP (IS_DOWN ? (int2)(0, 1) : (int2)(channels, 0))
#define LOAD_ONE(values, t) \
    do { \
        int2 place = start + (int2)(first.x * channels, first.y) + (t) * STEP; \
        work_t value = (work_t)fetch(PASS_AREA(src), outside, channels, place.x, place.y); \
        values[0] = IS_DOWN ? LIFT(value) : value; \
    } while (0)

__kernel void total_blocks(PARAMETERS) {
    if (get_global_id(0) >= item_columns || get_global_id(1) >= item_rows) return;
    int2 start = block_start(channels);
    work_t total = IDENTITY, values[1];
    for (int t = 0; t < BLOCK; t++) {
        LOAD_ONE(values, t);
        total = COMBINE(total, values[0]);
    }
    OUTPUT_ROW(work_t, blocks, get_global_id(1))[get_global_id(0)] = total;
}

__kernel void slide_blocks(PARAMETERS) {
    int2 item = (int2)(get_global_id(0), get_global_id(1)), start = block_start(channels);
    if (item.x >= item_columns || item.y >= item_rows) return;
    work_t middle[1] = {IDENTITY}, totals[BLOCK][1];
    for (int block = 1; block < side / BLOCK; block++) {
        int2 place = item + block * STEP;
        work_t total = OUTPUT_ROW(work_t, blocks, place.y)[place.x];
        middle[0] = COMBINE(middle[0], total);
    }
    SLIDE(work_t, totals, BLOCK, 1, side, middle, side / BLOCK * BLOCK, 8, LOAD_ONE);
    UNROLL for (int t = 0; t < BLOCK; t++) {
        int2 place = start + t * STEP;
        if (place.x < cols * channels && place.y < rows)
            OUTPUT_ROW(dst_t, dst, place.y)[place.x] = RESULT(totals[t][0]);
    }
}
