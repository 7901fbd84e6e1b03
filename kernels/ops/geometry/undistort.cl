// The lens model of initUndistortRectifyMap. A float would miss the 1/32 grid too often in a large image, so each
// number is the sum of two. `real_t` would be a double, which most GPUs compute many times slower.

typedef struct {
    REFILLED float high, low;
} pair_t;

INLINE pair_t normalized(float high, float low) {
    float sum = high + low;
    return (pair_t){sum, low - (sum - high)};
}

INLINE pair_t plus(pair_t a, pair_t b) {
    float sum = a.high + b.high, from_b = sum - a.high;
    return normalized(sum, (a.high - (sum - from_b)) + (b.high - from_b) + (a.low + b.low));
}

INLINE pair_t times(pair_t a, pair_t b) {
    float product = a.high * b.high;
    return normalized(product, fma(a.low, b.high, fma(a.high, b.low, fma(a.high, b.high, -product))));
}

INLINE pair_t times_plus(pair_t a, pair_t b, pair_t c) { return plus(times(a, b), c); }

INLINE pair_t inverse(pair_t a) {
    float estimate = 1.0f / a.high;
    return normalized(estimate, estimate * fma(-estimate, a.low, fma(-estimate, a.high, 1.0f)));
}

typedef struct {
    // From an output pixel to its ray, and from the distorted point through the sensor's tilt to a source pixel.
    pair_t to_ray[9], to_pixel[9];
    pair_t k1, k2, p1, p2, k3, k4, k5, k6, s1, s2, s3, s4;
} lens_t;

INLINE void project(const pair_t *matrix, pair_t *x, pair_t *y) {
    pair_t rows[3];
    UNROLL for (int r = 0; r < 3; r++)
        rows[r] = times_plus(matrix[3 * r], *x, times_plus(matrix[3 * r + 1], *y, matrix[3 * r + 2]));
    pair_t scale = inverse(rows[2]);
    *x = times(rows[0], scale), *y = times(rows[1], scale);
}

INLINE pair_t radial_factor(pair_t r2, pair_t first, pair_t second, pair_t third) {
    return times_plus(times_plus(times_plus(third, r2, second), r2, first), r2, (pair_t){1.0f, 0.0f});
}

INLINE void distort(const lens_t *lens, pair_t *x, pair_t *y) {
    pair_t r2 = times_plus(*x, *x, times(*y, *y));
    pair_t radial = times(radial_factor(r2, lens->k1, lens->k2, lens->k3),
                          inverse(radial_factor(r2, lens->k4, lens->k5, lens->k6)));
    // The tangential terms 2 p1 x y + 2 p2 x^2 and 2 p1 y^2 + 2 p2 x y share this factor.
    pair_t tangential = times_plus(lens->p1, *y, times(lens->p2, *x));
    pair_t scale = plus(radial, (pair_t){2.0f * tangential.high, 2.0f * tangential.low});
    *x = times_plus(*x, scale, times(r2, times_plus(lens->s2, r2, plus(lens->s1, lens->p2))));
    *y = times_plus(*y, scale, times(r2, times_plus(lens->s4, r2, plus(lens->s3, lens->p1))));
}

INLINE int pair_on_grid(pair_t coordinate) {
    int steps = on_grid(coordinate.high, PHASE_BITS);
    float rest = (coordinate.high * PHASES - steps) + coordinate.low * PHASES;
    return fabs(coordinate.high) < 32767.0f ? steps + (rest > 0.5f) - (rest < -0.5f) : steps;
}

__kernel void lens_maps(OUTPUT(map1), OUTPUT(map2), int rows, int cols, lens_t lens) {
    int left = get_global_id(0) * RUN, row = get_global_id(1);
    if (row >= rows) return;
    int end = LESSER(left + RUN, cols);
    VECTORIZE(16) for (long column = left; column < end; column++) {
        pair_t x = {(int)column, 0.0f}, y = {row, 0.0f};
        project(lens.to_ray, &x, &y);
        distort(&lens, &x, &y);
        project(lens.to_pixel, &x, &y);
#if MAPS == FLOAT_PLANES
        OUTPUT_ROW(float, map1, row)[column] = x.high, OUTPUT_ROW(float, map2, row)[column] = y.high;
#elif MAPS == FLOAT_PAIRS
        OUTPUT_ROW(float, map1, row)[2 * column] = x.high, OUTPUT_ROW(float, map1, row)[2 * column + 1] = y.high;
#else
        int steps_x = pair_on_grid(x), steps_y = pair_on_grid(y);
        OUTPUT_ROW(short, map1, row)[2 * column] = steps_x >> PHASE_BITS;
        OUTPUT_ROW(short, map1, row)[2 * column + 1] = steps_y >> PHASE_BITS;
        OUTPUT_ROW(ushort, map2, row)[column] = packed_phases(steps_x, steps_y);
#endif
    }
}
