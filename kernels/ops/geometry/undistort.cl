// The lens model of initUndistortRectifyMap. A float would miss the 1/32 grid too often in a large image, so each
// number is a double on a CPU. Most GPUs are many times slower at those, and there it is the sum of two floats.

#if USES_DOUBLES

typedef double wide_t;

#define WIDE(value) ((double)(value))
#define HIGH(number) ((float)(number))
#define LOW(number) ((float)((number) - HIGH(number)))
#define plus real_add
#define times real_mul
#define twice(a) (2 * (a))
#define inverse(a) (1 / (a))

#else

typedef struct {
    REFILLED float high, low;
} wide_t;

#define WIDE(value) ((wide_t){value, 0.0f})
#define HIGH(number) (number).high
#define LOW(number) (number).low
#define twice(a) ((wide_t){2.0f * (a).high, 2.0f * (a).low})

INLINE wide_t normalized(float high, float low) {
    float sum = high + low;
    return (wide_t){sum, low - (sum - high)};
}

INLINE wide_t plus(wide_t a, wide_t b) {
    float sum = a.high + b.high, from_b = sum - a.high;
    return normalized(sum, (a.high - (sum - from_b)) + (b.high - from_b) + (a.low + b.low));
}

INLINE wide_t times(wide_t a, wide_t b) {
    float product = a.high * b.high;
    return normalized(product, fma(a.low, b.high, fma(a.high, b.low, fma(a.high, b.high, -product))));
}

INLINE wide_t inverse(wide_t a) {
    float estimate = 1.0f / a.high;
    return normalized(estimate, estimate * fma(-estimate, a.low, fma(-estimate, a.high, 1.0f)));
}

#endif

INLINE wide_t times_plus(wide_t a, wide_t b, wide_t c) { return plus(times(a, b), c); }

typedef struct {
    // From an output pixel to its ray, and from the distorted point through the sensor's tilt to a source pixel.
    wide_t to_ray[9], to_pixel[9];
    wide_t k1, k2, p1, p2, k3, k4, k5, k6, s1, s2, s3, s4;
} lens_t;

INLINE void project(const wide_t *matrix, wide_t *x, wide_t *y) {
    wide_t rows[3];
    UNROLL for (int r = 0; r < 3; r++)
        rows[r] = times_plus(matrix[3 * r], *x, times_plus(matrix[3 * r + 1], *y, matrix[3 * r + 2]));
    wide_t scale = inverse(rows[2]);
    *x = times(rows[0], scale), *y = times(rows[1], scale);
}

INLINE wide_t radial_factor(wide_t r2, wide_t first, wide_t second, wide_t third) {
    return times_plus(times_plus(times_plus(third, r2, second), r2, first), r2, WIDE(1.0f));
}

INLINE void distort(const lens_t *lens, wide_t *x, wide_t *y) {
    wide_t r2 = times_plus(*x, *x, times(*y, *y));
    wide_t radial = times(radial_factor(r2, lens->k1, lens->k2, lens->k3),
                          inverse(radial_factor(r2, lens->k4, lens->k5, lens->k6)));
    // The tangential terms 2 p1 x y + 2 p2 x^2 and 2 p1 y^2 + 2 p2 x y share this factor.
    wide_t tangential = times_plus(lens->p1, *y, times(lens->p2, *x));
    wide_t scale = plus(radial, twice(tangential));
    *x = times_plus(*x, scale, times(r2, times_plus(lens->s2, r2, plus(lens->s1, lens->p2))));
    *y = times_plus(*y, scale, times(r2, times_plus(lens->s4, r2, plus(lens->s3, lens->p1))));
}

INLINE int wide_on_grid(wide_t coordinate) {
    int steps = on_grid(HIGH(coordinate), PHASE_BITS);
    float rest = (HIGH(coordinate) * PHASES - steps) + LOW(coordinate) * PHASES;
    return fabs(HIGH(coordinate)) < 32767.0f ? steps + (rest > 0.5f) - (rest < -0.5f) : steps;
}

__kernel void lens_maps(OUTPUT(map1), OUTPUT(map2), int rows, int cols, lens_t lens) {
    int left = get_global_id(0) * RUN, row = get_global_id(1);
    if (row >= rows) return;
    int end = LESSER(left + RUN, cols);
    VECTORIZE(16) for (long column = left; column < end; column++) {
        wide_t x = WIDE((int)column), y = WIDE(row);
        project(lens.to_ray, &x, &y);
        distort(&lens, &x, &y);
        project(lens.to_pixel, &x, &y);
#if MAPS == FLOAT_PLANES
        OUTPUT_ROW(float, map1, row)[column] = HIGH(x), OUTPUT_ROW(float, map2, row)[column] = HIGH(y);
#elif MAPS == FLOAT_PAIRS
        OUTPUT_ROW(float, map1, row)[2 * column] = HIGH(x), OUTPUT_ROW(float, map1, row)[2 * column + 1] = HIGH(y);
#else
        int steps_x = wide_on_grid(x), steps_y = wide_on_grid(y);
        OUTPUT_ROW(short, map1, row)[2 * column] = steps_x >> PHASE_BITS;
        OUTPUT_ROW(short, map1, row)[2 * column + 1] = steps_y >> PHASE_BITS;
        OUTPUT_ROW(ushort, map2, row)[column] = packed_phases(steps_x, steps_y);
#endif
    }
}
