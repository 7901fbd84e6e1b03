// Counts the pixels of each tile by BIN, an expression of the walk's pixels and BIN_PARAMETERS that is negative for a
// pixel in no bin. Each of a tile's `parts` groups leaves a histogram of its own, so nothing needs clearing first.
// With COPIES of 0 the bins do not fit local memory: then a GPU's groups share one cleared histogram.

#if COPIES && CPU_SCHEDULE
// Neighbours go to different copies, so that equal ones do not wait for each other's stores.
#define TALLY(bin, i) copies[GREATER(bin, 0) * COPIES + (i) % COPIES] += (bin) >= 0
#elif COPIES
#define TALLY(bin, i) if ((bin) >= 0) atomic_inc(copies + (bin) * COPIES + lane % COPIES)
#elif CPU_SCHEDULE
#define TALLY(bin, i) own[GREATER(bin, 0)] += (bin) >= 0
#else
// A streak of one bin costs one atomic, so a flat image does not queue at one address.
#define TALLY(bin, i) \
    if ((bin) >= 0) { \
        if ((bin) != streak_bin && streak) atomic_add(own + streak_bin, streak); \
        streak = (bin) == streak_bin ? streak + 1 : 1, streak_bin = (bin); \
    }
#endif

#define UNROLL_8 PRAGMA(unroll 8)

__kernel void count(INPUTS(INPUT_PARAMETERS) int rows, int cols, int2 tile_size, int tiles_across, int parts, int bins,
                    __global uint *counts, __local uint *copies BIN_PARAMETERS) {
    const uint lane = get_local_id(0), lanes = get_local_size(0), tile = (uint)get_group_id(0) / parts;
    const uint worker = (uint)get_group_id(0) % parts * lanes + lane, workers = parts * lanes;
    __global uint *own = counts + (COPIES || CPU_SCHEDULE ? get_group_id(0) : tile) * bins;
    uint streak = 0, streak_bin = 0;
#if COPIES
    for (int index = lane; index < bins * COPIES; index += lanes) copies[index] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
#elif CPU_SCHEDULE
    for (int bin = 0; bin < bins; bin++) own[bin] = 0;
#endif
    const int2 corner = (int2)(tile % tiles_across, tile / tiles_across) * tile_size;
    const int2 inside = clamp((int2)(cols, rows) - corner, (int2)0, tile_size);
    walk_t walk = start_walk(corner.x, corner.y, corner.x + inside.x, corner.y + inside.y, worker, workers);
    EACH_RUN(walk) EACH_PIXEL(walk, UNROLL_8, int bin = BIN; bin = is_selected ? bin : -1; TALLY(bin, i))

    // What lies past the image, to the right and then below, is its reflection.
    const uint beside = (tile_size.x - inside.x) * inside.y, below = tile_size.x * (tile_size.y - inside.y);
    for (uint index = worker; index < beside + below; index += workers) {
        uint left = index < beside ? inside.x : 0, top = index < beside ? 0 : inside.y;
        uint place = index < beside ? index : index - beside, width = tile_size.x - left;
        long x_ = border_index(corner.x + left + place % width, cols, BORDER_REFLECT_101), i = 0;
        long y_ = border_index(corner.y + top + place / width, rows, BORDER_REFLECT_101);
        INPUTS(FIND_RUN)
        INPUTS(READ_PIXEL)
        int bin = IS_UNMASKED ? BIN : -1;
        TALLY(bin, i);
    }
#if COPIES
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = lane; bin < bins; bin += lanes) {
        uint sum = 0;
        UNROLL for (int copy = 0; copy < COPIES; copy++) sum += copies[bin * COPIES + (copy + lane / 4) % COPIES];
        own[bin] = sum;
    }
#elif !CPU_SCHEDULE
    // The last streaks in the first item's bin are added as one. `copies` holds that bin and their sum.
    if (lane == 0) copies[0] = streak_bin, copies[1] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (streak_bin == copies[0]) atomic_add(copies + 1, streak);
    else if (streak) atomic_add(own + streak_bin, streak);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane == 0) atomic_add(own + streak_bin, copies[1]);
#endif
}
