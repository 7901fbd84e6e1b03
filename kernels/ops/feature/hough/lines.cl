// The standard transform. The rim gives every bin four neighbours.

__kernel void fill_accumulator(ACCUMULATOR, __global const float2 *normals, __global const uint *points,
                               INPUT(point_count), INPUT(weights)) {
    const int angle = get_group_id(0) - 1;
    const float2 normal = normals[CLAMPED(angle, 0, angles - 1)];
    const int2 reached = (uint)angle < angles ? reached_bins(rows, cols, normal, zero, bins) : 0;
    __global int *row = OUTPUT_ROW(int, votes, angle + 1);
    EACH_LANE(bin, bins) if (bin < reached.x || bin >= reached.y) row[bin] = 0;
    for (int start = reached.x; start < reached.y; start += window_bins) {
        const int width = LESSER(window_bins, reached.y - start), count = *INPUT_ROW(int, point_count, 0);
        EACH_LANE(bin, CLEARED_BINS(width)) window[bin] = 0;
        GROUP_BARRIER();
#if IS_WEIGHTED
#define WEIGHT(point) INPUT_ROW(uchar, weights, (point) >> 16)[(point) & 0xffff]
#define VOTE if (bin < width) GROUP_ADD(window + bin, WEIGHT(points[index]))
#else
#define VOTE GROUP_INCREMENT(window + bin)
#endif
        EACH_VOTE(points, count, normal, zero - start, width, VOTE)
        GROUP_BARRIER();
        EACH_LANE(bin, width) row[start + bin] = window[bin];
    }
}

// `steps` are those of rho and theta.
__kernel void write_lines(__global const ulong *keys, int count, OUTPUT(lines), int channels, uint bins, int zero,
                          float2 steps, float min_theta) {
    EACH_INDEX(index, count) {
        const uint place = keys[index];
        __global float *line = OUTPUT_ROW(float, lines, index);
        line[0] = ((int)(place % bins) - zero) * steps.x, line[1] = min_theta + place / bins * steps.y;
        if (channels == 3) line[2] = (uint)(~keys[index] >> 32);
    }
}
