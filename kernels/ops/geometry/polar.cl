// The maps of a polar warp. An item writes `run` pixels of a row. Factors come as sums of two floats.

#define MAP OUTPUT(map), int rows, int cols, int run, float centre_x, float centre_y
#define EACH_PIXEL \
    const int y = get_global_id(1), first = get_global_id(0) * run, end = y < rows ? LESSER(first + run, cols) : 0; \
    VECTORIZE(8) for (int x = first; x < end; x++)

INLINE float times_plus(float value, float high, float low, float offset) {
    const real_t whole = real_add(real_from_float(high), real_from_float(low));
    return float_from_real(real_mul_add(real_from_float(value), whole, real_from_float(offset)));
}

__kernel void to_polar_map(MAP, __global const float *radii, __global const float *rays) {
    EACH_PIXEL {
        OUTPUT_ROW(float, map, y)[2 * x] = times_plus(radii[x], rays[4 * y], rays[4 * y + 1], centre_x);
        OUTPUT_ROW(float, map, y)[2 * x + 1] = times_plus(radii[x], rays[4 * y + 2], rays[4 * y + 3], centre_y);
    }
}

// The source has an extra row above its first.
__kernel void from_polar_map(MAP, float2 per_unit, float2 per_radian, int is_log) {
    EACH_PIXEL {
        const float dx = x - centre_x, dy = y - centre_y, radius = sqrt(fma(dx, dx, dy * dy));
        const float along = is_log ? logarithm(radius + 1) : radius;
        OUTPUT_ROW(float, map, y)[2 * x] = times_plus(along, per_unit.x, per_unit.y, 0);
        OUTPUT_ROW(float, map, y)[2 * x + 1] = times_plus(direction(dx, dy), per_radian.x, per_radian.y, 0) + 1;
    }
}
