// A descriptor takes two launches: one sums up each cell of a keypoint's patch, and one combines the cells.

#define PATCHES \
    __global const feature_t *features, int count, __global const level_t *levels, __global const float *dx, \
        __global const float *dy, int is_upright, __global float4 *cells

// A keypoint's patch in its level. `along` is its direction, and samples lie `spacing` apart.
typedef struct {
    level_t level;
    float2 centre, along, across;
    float spacing;
} patch_t;

INLINE patch_t patch_of(feature_t feature, __global const level_t *levels, bool is_upright) {
    const float ratio = IS_KAZE ? 1 : 1 << (int)feature.octave;
    const float angle = is_upright ? 0 : feature.angle * (M_PI_F / 180);
    const float2 centre = (float2)(feature.x, feature.y) / ratio, along = (float2)(cos(angle), sin(angle));
    const float spacing = rint(feature.size / 2 / ratio);
    return (patch_t){levels[(int)feature.level], centre, along, (float2)(-along.y, along.x), spacing};
}

INLINE float2 sample_at(patch_t patch, float steps_along, float steps_across) {
    return patch.centre + (steps_across * patch.across * patch.spacing + steps_along * patch.along * patch.spacing);
}

INLINE float part_along(float2 slope, float2 axis) { return slope.x * axis.x + slope.y * axis.y; }

// The cells of a 2x2, a 3x3 and a 4x4 grid: brightness, slope along, slope across, and steepness.
__kernel void binary_cells(PATCHES, __global const float *images, int takes_means) {
    EACH_INDEX(index, count * 29L) {
        const patch_t patch = patch_of(features[index / 29], levels, is_upright);
        const int number = index % 29, grid = number < 4 ? 2 : number < 13 ? 3 : 4, side = (19 + grid) / grid;
        const int cell = number - (number < 4 ? 0 : number < 13 ? 4 : 13);
        float4 sum = 0;
        int samples = 0;
        for (int along = 0; along < side; along++) {
            for (int across = 0; across < side; across++) {
                const float2 at = sample_at(patch, cell / grid * side + along - 10, cell % grid * side + across - 10);
                const uint x = convert_int_sat_rte(at.x), y = convert_int_sat_rte(at.y);
                const bool is_inside = x < patch.level.cols && y < patch.level.rows;
                const int place = is_inside ? patch.level.start + y * patch.level.cols + x : 0;
                const float2 slope = (float2)(dx[place], dy[place]);
                const float4 values = (float4)(images[place], part_along(slope, patch.along),
                                               part_along(slope, patch.across), sqrt(part_along(slope, slope)));
                sum += is_inside ? values : (float4)(0.0f), samples += is_inside;
            }
        }
        cells[index] = takes_means ? sum * (1.0f / GREATER(samples, 1)) : sum;
    }
}

// `pairs` has the two values that each bit compares.
__kernel void compare_cells(__global const float *cells, int count, OUTPUT(descriptors), int bytes,
                            __global const uchar *pairs) {
    EACH_INDEX(index, (long)count * bytes) {
        __global const float *own = cells + index / bytes * 29 * 4;
        __global const uchar *pair = pairs + index % bytes * 16;
        uint bits = 0;
        UNROLL for (int bit = 0; bit < 8; bit++) bits |= (own[pair[2 * bit]] > own[pair[2 * bit + 1]]) << bit;
        OUTPUT_ROW(uchar, descriptors, (long)(index / bytes))[index % bytes] = bits;
    }
}

INLINE float between(__global const float *image, int cols, int2 low, int2 high, float2 part) {
    __global const float *above = image + low.y * cols, *below = image + high.y * cols;
    const float up = above[low.x] + (above[high.x] - above[low.x]) * part.x;
    const float down = below[low.x] + (below[high.x] - below[low.x]) * part.x;
    return up + (down - up) * part.y;
}

// Beyond the edges AKAZE has no slope, and KAZE extrapolates. Upright KAZE takes the pixels that OpenCV does, which
// are not always those round the sample.
INLINE float2 slope_at(__global const float *dx, __global const float *dy, level_t level, float2 at, bool is_upright) {
    const int2 last = (int2)(level.cols, level.rows) - 1;
    if (!IS_KAZE && !(at.x >= 0 && at.y >= 0 && at.x < last.x && at.y < last.y)) return 0;
    const bool is_shifted = IS_KAZE && is_upright;
    const int2 low = clamp(convert_int2_sat(at - (is_shifted ? 0.5f : 0)), (int2)(0), last);
    const int2 high = clamp(is_shifted ? convert_int2_sat(at + 0.5f) : low + 1, (int2)(0), last);
    const float2 part = at - convert_float2(low);
    return (float2)(between(dx + level.start, level.cols, low, high, part),
                    between(dy + level.start, level.cols, low, high, part));
}

// A slope and its magnitude, in the even places or, if the other slope is negative, in the odd ones.
INLINE float4 by_sign(float slope, float other) {
    return other >= 0 ? (float4)(slope, 0, fabs(slope), 0) : (float4)(0, slope, 0, fabs(slope));
}

// The 4x4 overlapping cells of 9x9 samples: the sums of both slopes, and of their magnitudes. A descriptor whose
// `width` is 128 splits each sum in two.
__kernel void float_cells(PATCHES, int width) {
    const bool is_extended = IS_KAZE && width == 128;
    EACH_INDEX(index, count * 16L) {
        patch_t patch = patch_of(features[index / 16], levels, is_upright);
        // OpenCV's upright cells go row by row.
        if (is_upright) patch.along = (float2)(0, 1), patch.across = (float2)(1, 0);
        const int row = index % 16 / 4, col = index % 4;
        float4 sum = 0, second_sum = 0;
        for (int along = -5; along < 4; along++) {
            for (int across = -5; across < 4; across++) {
                const float2 at = sample_at(patch, 5 * row - 7 + along, 5 * col - 7 + across);
                const float2 slope =
                    exp((along * along + across * across) / -12.5f) * slope_at(dx, dy, patch.level, at, is_upright);
                const float2 turned = (float2)(part_along(slope, patch.across), part_along(slope, patch.along));
                sum += is_extended ? by_sign(turned.x, turned.y)
                                   : (float4)(turned.x, turned.y, fabs(turned.x), fabs(turned.y));
                if (is_extended) second_sum += by_sign(turned.y, turned.x);
            }
        }
        const float weight = exp(((row - 1.5f) * (row - 1.5f) + (col - 1.5f) * (col - 1.5f)) / -4.5f);
        if (is_extended) cells[2 * index] = sum * weight, cells[2 * index + 1] = second_sum * weight;
        else cells[index] = sum * weight;
    }
}

__kernel void normalise_cells(__global const float *cells, int count, OUTPUT(descriptors), int width) {
    EACH_INDEX(index, count) {
        __global const float *own = cells + index * width;
        float squares = 0;
        for (int at = 0; at < width; at++) squares += own[at] * own[at];
        const float scale = squares == 0 ? 0 : 1 / sqrt(squares);
        for (int at = 0; at < width; at++) OUTPUT_ROW(float, descriptors, (long)index)[at] = own[at] * scale;
    }
}
