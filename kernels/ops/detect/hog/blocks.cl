// A work-item makes one block's histograms, a quad of 2x2 cells at a time, and normalises them.

typedef struct {
    numbering_t numbering;
    int first_vote;
} block_grid_t;

// The pixels along one axis that reach either cell of a quad.
INLINE int2 reach_of(int quad, int cell, int block) {
    return (int2)(GREATER(2 * quad * cell - cell / 2, 0), LESSER((2 * quad + 2) * cell + cell / 2, block));
}

// A pixel's weights for the two cells of a quad. Outside the quad, it reaches only the nearer one.
INLINE float2 weights_at(__global const float2 *weights, int pixel, int quad, int cell) {
    const float2 both = weights[pixel];
    const int doubled = 2 * pixel + 1 - 4 * quad * cell;
    return (float2)(doubled < 3 * cell ? both.x : 0, doubled > cell ? both.y : 0);
}

INLINE float sum_of(float4 lanes) { return (lanes.x + lanes.y) + (lanes.z + lanes.w); }

__kernel void fill_blocks(PARTS(block_grid_t), __global const float2 *restrict votes, int pitch,
                          __global const float2 *restrict weights, __global float4 *restrict histograms,
                          __local float4 *restrict group_bins, int2 block, int2 stride, int2 cell, int2 quads, int bins,
                          float damping, float cap) {
    const int item = get_global_id(0), lanes = CPU_SCHEDULE ? 1 : get_local_size(0), length = quads.x * quads.y * bins;
    if (item >= item_count) return;
    const place_t place = PLACE_OF(item);
    votes += parts[place.part].first_vote + place.y * stride.y * pitch + place.x * stride.x;
    __global float4 *const out = histograms + (size_t)item * length;
    __local float4 *const own = group_bins + get_local_id(0);
    float4 squares = 0;
    for (int quad = 0; quad < quads.x * quads.y; quad++) {
        const int quad_x = quad % quads.x, quad_y = quad / quads.x;
        const int2 columns = reach_of(quad_x, cell.x, block.x), rows = reach_of(quad_y, cell.y, block.y);
        for (int bin = 0; bin <= bins; bin++) own[bin * lanes] = 0;
        for (int y = rows.lo; y < rows.hi; y++) {
            const float4 down = weights_at(weights + block.x, y, quad_y, cell.y).xxyy;
            for (int x = columns.lo; x < columns.hi; x++) {
                const float2 vote = votes[y * pitch + x];
                const float4 shares = down * weights_at(weights, x, quad_x, cell.x).xyxy;
                const int bin = (int)vote.y;
                const float upper = vote.x * (vote.y - bin);
                own[bin * lanes] = fma(shares, (float4)(vote.x - upper), own[bin * lanes]);
                own[(bin + 1) * lanes] = fma(shares, (float4)upper, own[(bin + 1) * lanes]);
            }
        }
        own[0] += own[bins * lanes];
        for (int bin = 0; bin < bins; bin++) {
            const float4 totals = own[bin * lanes];
            out[quad * bins + bin] = totals;
            squares = fma(totals, totals, squares);
        }
    }

    const float first_scale = 1 / (sqrt(sum_of(squares)) + damping);
#define CAPPED(index) LESSER(out[index] * first_scale, (float4)cap)
    squares = 0;
    for (int index = 0; index < length; index++) squares = fma(CAPPED(index), CAPPED(index), squares);
    const float second_scale = 1 / (sqrt(sum_of(squares)) + 1e-3f);
    for (int index = 0; index < length; index++) out[index] = CAPPED(index) * second_scale;
}
