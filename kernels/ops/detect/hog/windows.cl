// What is made of a window's blocks: a score, or a descriptor in OpenCV's order.

typedef struct {
    numbering_t numbering;
    int first_block, blocks_across, spacing_x, spacing_y, index_step_x, index_step_y, first_index;
} window_grid_t;

#define BLOCKS PARTS(window_grid_t), __global const float4 *restrict histograms, int block_vectors, int2 window_blocks

// Where a window's row of blocks starts.
#define ROW_OF(grid, place, row) \
    (histograms + (size_t)block_vectors * ((grid).first_block + (place).x * (grid).spacing_x + \
                                           ((place).y * (grid).spacing_y + (row)) * (grid).blocks_across))

// The products at every TEAMth vector from `first` on.
INLINE float4 products(__global const float4 *values, __global const float4 *weights, int first, int length) {
    float4 sums = 0;
#if CPU_SCHEDULE
    float16 wide = 0;
    for (; first + 4 <= length; first += 4)
        wide = fma(UNALIGNED_AT(float16, values + first), UNALIGNED_AT(float16, weights + first), wide);
    const float8 low = wide.lo, high = UPPER_EIGHT(float, wide);
    sums = (low.lo + low.hi) + (high.lo + high.hi);
#endif
    for (int index = first; index < length; index += TEAM) sums = fma(values[index], weights[index], sums);
    return sums;
}

__kernel void score_windows(BLOCKS, __global const float4 *restrict weights, float bias, float threshold, HITS) {
    const int item = get_global_id(0) / TEAM, member = get_local_id(0) % TEAM, length = window_blocks.x * block_vectors;
    const place_t place = PLACE_OF(item);
    const window_grid_t grid = parts[place.part];
    float4 sums = 0;
    for (int row = 0; row < window_blocks.y && item < item_count; row++)
        sums += products(ROW_OF(grid, place, row), weights + row * length, member, length);
    float score = sum_of(sums);
#if TEAM > 1
    __local float scores[GROUP];
    scores[get_local_id(0)] = score;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (member > 0) return;
    for (int other = 1; other < TEAM; other++) score += scores[get_local_id(0) + other];
#endif
    if (item < item_count && score + bias >= threshold) ADD_HIT(place.part, place.x, place.y, as_uint(score + bias));
}

// A group takes a window.
__kernel void gather_descriptors(BLOCKS, __global const int2 *restrict places, __global float *restrict descriptors,
                                 int length) {
    const place_t place = PLACE_OF(get_group_id(0));
    const window_grid_t grid = parts[place.part];
    descriptors += (size_t)length * (grid.first_index + place.x * grid.index_step_x + place.y * grid.index_step_y);
    for (int index = get_local_id(0); index < length; index += get_local_size(0))
        descriptors[index] = ((__global const float *)ROW_OF(grid, place, places[index].x))[places[index].y];
}
