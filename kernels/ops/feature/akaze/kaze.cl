// What KAZE does its own way: the top of a peak among three levels, and a keypoint's direction.

// Minus the curvature's inverse times the slope: from a place to the top of the quadratic through its neighbours.
INLINE float4 way_to_top(__global const float *own, int cols, int area) {
#define SLOPE(step) ((own[step] - own[-step]) / 2)
#define BEND(step) (own[step] + own[-step] - 2 * *own)
#define TWIST(one, other) (((own[one + other] + own[-one - other]) - (own[one - other] + own[other - one])) / 4)
    const float4 slope = (float4)(SLOPE(1), SLOPE(cols), SLOPE(area), 0);
    const float4 x = (float4)(BEND(1), TWIST(1, cols), TWIST(1, area), 0);
    const float4 y = (float4)(x.y, BEND(cols), TWIST(cols, area), 0), z = (float4)(x.z, y.z, BEND(area), 0);
    const float determinant = dot(x, cross(y, z));
    const float4 way = slope.x * cross(y, z) + slope.y * cross(z, x) + slope.z * cross(x, y);
    return determinant == 0 ? (float4)(0.0f) : way / -determinant;
}

// For each peak: its column, row and level, the way to its top, its response, and whether it may be a keypoint.
__kernel void refine_peaks(__global const int *places, int count, __global const float *responses, int rows, int cols,
                           INPUT(mask), __global float8 *peaks) {
    EACH_INDEX(peak, count) {
        const int place = places[peak];
        const float4 at = (float4)(place % cols, place / cols % rows, place / cols / rows, 0);
        const float4 way = way_to_top(responses + place, cols, rows * cols), top = at + way;
        bool is_kept = fabs(way.x) <= 1 && fabs(way.y) <= 1 && fabs(way.z) <= 1;
        if (is_kept && mask) is_kept = INPUT_ROW(uchar, mask, (int)(top.y + 0.5f))[(int)(top.x + 0.5f)];
        peaks[peak] = (float8)(at.x, at.y, at.z, way.x, way.y, way.z, fabs(responses[place]), (float)is_kept);
    }
}

#define WEDGES 42
#define WEDGE_STEP 0.15f

// Sets each angle to that of the greatest sum of the slopes round the feature that point into one wedge of 60 degrees.
__kernel void orient(__global feature_t *features, int count, __global const float *dx, __global const float *dy,
                     int rows, int cols) {
    EACH_INDEX(index, count) {
        const feature_t feature = features[index];
        const float2 centre = (float2)(feature.x, feature.y);
        const float spacing = rint(feature.size / 2);
        float sum_x[WEDGES] = {0}, sum_y[WEDGES] = {0};
        for (int sample = 0; sample < 11 * 11; sample++) {
            const float2 steps = (float2)(sample / 11 - 5, sample % 11 - 5), at = rint(centre + steps * spacing);
            if (!(dot(steps, steps) < 36 && at.x >= 0 && at.y >= 0 && at.x < cols && at.y < rows)) continue;
            const int place = ((int)feature.level * rows + LESSER((int)at.y, rows - 1)) * cols +
                              LESSER((int)at.x, cols - 1);
            const float weight = exp(dot(at - centre, at - centre) / (-12.5f * spacing * spacing));
            const float2 slope = weight * (float2)(dx[place], dy[place]);
            const float angle = direction(slope.x, slope.y);
            // As in OpenCV, a slope that points exactly right is in no wedge.
            if (!(angle > 0 && angle < 2 * M_PI_F)) continue;
            UNROLL for (int wedge = 0; wedge < WEDGES; wedge++) {
                const float past = angle - wedge * WEDGE_STEP;
                const bool is_inside = ((past > 0) & (past < M_PI_F / 3)) | (past < -5 * M_PI_F / 3);
                sum_x[wedge] += is_inside ? slope.x : 0, sum_y[wedge] += is_inside ? slope.y : 0;
            }
        }
        float2 best = 0;
        UNROLL for (int wedge = 0; wedge < WEDGES; wedge++) {
            const float2 sum = (float2)(sum_x[wedge], sum_y[wedge]);
            if (dot(sum, sum) > dot(best, best)) best = sum;
        }
        features[index].angle = direction(best.x, best.y) * (180 / M_PI_F);
    }
}
