// The maps of a polar warp. An item writes `run` pixels of a row. Factors come as sums of two floats.

#define MAP OUTPUT(map), int rows, int cols, int run, float2 centre
#define EACH_PIXEL \
    for (int y = get_global_id(1), x = get_global_id(0) * run, end = y < rows ? LESSER(x + run, cols) : 0; x < end; x++)

INLINE float times_plus(float value, float2 factor, float offset) {
    const real_t whole = real_add(real_from_float(factor.x), real_from_float(factor.y));
    return float_from_real(real_mul_add(real_from_float(value), whole, real_from_float(offset)));
}

__kernel void to_polar_map(MAP, __global const float *radii, __global const float2 *rays) {
    EACH_PIXEL {
        OUTPUT_ROW(float, map, y)[2 * x] = times_plus(radii[x], rays[2 * y], centre.x);
        OUTPUT_ROW(float, map, y)[2 * x + 1] = times_plus(radii[x], rays[2 * y + 1], centre.y);
    }
}

// The source has an extra row above its first.
__kernel void from_polar_map(MAP, float2 cols_per_unit, float2 rows_per_radian, int is_log) {
    EACH_PIXEL {
        const float dx = x - centre.x, dy = y - centre.y, radius = sqrt(fma(dx, dx, dy * dy));
        OUTPUT_ROW(float, map, y)[2 * x] = times_plus(is_log ? log(radius + 1) : radius, cols_per_unit, 0);
        OUTPUT_ROW(float, map, y)[2 * x + 1] = times_plus(direction(dx, dy), rows_per_radian, 0) + 1;
    }
}
