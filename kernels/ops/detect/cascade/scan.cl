// Runs a cascade over every window of an atlas. As in OpenCV, a window that fails the first stage hides the next one
// in its row.

typedef struct {
    numbering_t numbering;
    int corner, step, cols, rows, first_window;
} scale_t;

#define SCAN PARTS(scale_t), MODEL, __global const uint *restrict integrals
#define WINDOWS_AT(x, y) ((windows_t){integrals + scale.corner + ((y) * pitch + (x)) * scale.step, scale.step})
#define STAGE_SUM(stage, windows, norm) sum_of_trees(PASS_MODEL, (stage).first_tree, (stage).end_tree, 1, windows, norm)

#if CPU_SCHEDULE

INLINE uint bits_of(int16 flags) {
    int16 bits = flags & (int16)(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768);
    int8 eight = bits.lo | UPPER_EIGHT(int, bits);
    int4 four = eight.lo | eight.hi;
    return four.x | four.y | four.z | four.w;
}

// Takes 16 windows through the stages for as long as any is left: a vector costs no more than one window alone.
INLINE void scan_row(MODEL, HITS, windows_t windows, int cols, int part, int y) {
    for (int x = 0, is_hidden = 0; x < cols; x += 16, windows.corner += 16 * windows.step) {
        const float16 norm = norm_of(PASS_MODEL, windows);
        uint alive = bits_of(norm > 0) & ((1 << LESSER(cols - x, 16)) - 1);
        if (!alive) is_hidden = 0;
        long16 sums;
        for (int index = 0; alive && index < stage_count; index++) {
            sums = STAGE_SUM(STAGES[index], windows, norm);
            const uint failed = alive & bits_of(convert_int16(sums < STAGES[index].threshold));
            alive &= ~failed;
            for (int lane = 0; index == 0 && lane < 16; lane++) {
                alive &= ~(is_hidden << lane);
                is_hidden = ~is_hidden & failed >> lane & 1;
            }
        }
        if (!alive) continue;
        long each[16];
        vstore16(sums, 0, each);
        for (int lane = 0; lane < 16; lane++)
            if (alive >> lane & 1) ADD_HIT(part, x + lane, y, each[lane]);
    }
}

__kernel void all_stages(SCAN, HITS) {
    const place_t place = PLACE_OF(get_global_id(0));
    const scale_t scale = parts[place.part];
    for (int y = place.y * TILE_ROWS; y < LESSER((place.y + 1) * TILE_ROWS, scale.rows); y++) {
        __global const uint *row = WINDOWS_AT(0, y).corner;
        // Each step has its own copy of the loops.
        if (scale.step == 1) scan_row(PASS_MODEL, hits, hit_capacity, (windows_t){row, 1}, scale.cols, place.part, y);
        else scan_row(PASS_MODEL, hits, hit_capacity, (windows_t){row, 2}, scale.cols, place.part, y);
    }
}

#else

// A group takes a tile of windows, each of which has a slot.
#define TILE (TILE_COLS * TILE_ROWS)
#define SLOT_X(slot) (place.x * TILE_COLS + (int)((uint)(slot) % TILE_COLS))
#define SLOT_Y(slot) (place.y * TILE_ROWS + (int)((uint)(slot) / TILE_COLS))
#define STATE(x, y) states[scale.first_window + (y) * scale.cols + (x)]
#define FAILED (-1.0f)

// Leaves each window's state: its norm, 0 if it is flat, or FAILED.
__kernel void first_stage(SCAN, __global float *restrict states) {
    const place_t place = PLACE_OF(get_group_id(0));
    const scale_t scale = parts[place.part];
    for (int slot = get_local_id(0); slot < TILE; slot += get_local_size(0)) {
        const int x = SLOT_X(slot), y = SLOT_Y(slot);
        if (x >= scale.cols || y >= scale.rows) continue;
        const float norm = norm_of(PASS_MODEL, WINDOWS_AT(x, y));
        STATE(x, y) = norm > 0 && STAGE_SUM(STAGES[0], WINDOWS_AT(x, y), norm) < STAGES[0].threshold ? FAILED : norm;
    }
}

// Takes a window that passed the stage `index` on to the next list, or to the hits.
#define ADVANCE(slot, sum) \
    do { \
        if (index + 1 == stage_count) ADD_HIT(place.part, SLOT_X(slot), SLOT_Y(slot), sum); \
        else lists[(index + 1) % 2][atomic_inc(&counts[(index + 1) % 3])] = slot; \
    } while (0)

// Lists the tile's survivors anew after each stage. Once they are fewer than the work-items, several items share each
// one's trees.
__kernel void later_stages(SCAN, __global const float *restrict states, HITS) {
    __local ushort lists[2][TILE];
    __local float norms[TILE];
    __local long shared_sums[GROUP];
    // The lengths of the list being read, of the one being written, and of the next, which is being cleared.
    __local int counts[3];
    const int lane = get_local_id(0), lanes = get_local_size(0);
    const place_t place = PLACE_OF(get_group_id(0));
    const scale_t scale = parts[place.part];
    // A cascade of one stage repeats it, for its sum.
    const int second = LESSER(1, stage_count - 1);
    if (lane == 0) counts[0] = counts[1] = counts[2] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int slot = lane; slot < TILE; slot += lanes) {
        const int x = SLOT_X(slot), y = SLOT_Y(slot);
        if (x >= scale.cols || y >= scale.rows || STATE(x, y) <= 0) continue;
        // In a run of failures every other one is hidden, and hides nothing.
        int run = 0;
        while (run < x && STATE(x - run - 1, y) == FAILED) run++;
        norms[slot] = STATE(x, y);
        if (run % 2 == 0) lists[second % 2][atomic_inc(&counts[second])] = slot;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int index = second, count = counts[second]; count > 0 && index < stage_count; count = counts[++index % 3]) {
        const stage_t stage = STAGES[index];
        const int shares = CLAMPED(lanes / count, 1, MAX_SHARES), share = shares > 1 ? lane / count : 0;
        if (lane == 0) counts[(index + 2) % 3] = 0;
        for (int entry = lane - share * count; entry < count && share < shares; entry += lanes) {
            const int slot = lists[index % 2][entry];
            const long sum = sum_of_trees(PASS_MODEL, stage.first_tree + share, stage.end_tree, shares,
                                          WINDOWS_AT(SLOT_X(slot), SLOT_Y(slot)), norms[slot]);
            if (shares > 1) shared_sums[lane] = sum;
            else if (sum >= stage.threshold) ADVANCE(slot, sum);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (shares > 1 && lane < count) {
            long sum = 0;
            for (int k = 0; k < shares; k++) sum += shared_sums[k * count + lane];
            if (sum >= stage.threshold) ADVANCE(lists[index % 2][lane], sum);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}

#endif
