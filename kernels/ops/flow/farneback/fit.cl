// Fits a quadratic to the neighbourhood of each pixel. The planes of a fit are the factors of x, y, xx, yy and xy.

#define ENTRY fit_quadratics
#define INPUTS 1
#define COLUMN_SUMS 3
#define SUMS 5
#define JOB __global float *fit
#define PASS_JOB fit

// Along one axis: the weights of the mean, the slope and the curvature.
typedef float4 tap_t;

INLINE void weigh_row(floats sums[COLUMN_SUMS], const floats values[INPUTS], tap_t tap) {
    sums[0] += tap.x * values[0], sums[1] += tap.y * values[0], sums[2] += tap.z * values[0];
}

INLINE void weigh_column(floats sums[SUMS], const floats values[COLUMN_SUMS], tap_t tap) {
    sums[0] += tap.y * values[0], sums[1] += tap.x * values[1];
    sums[2] += tap.z * values[0], sums[3] += tap.x * values[2], sums[4] += tap.y * values[1];
}

INLINE void finish(JOB, const floats sums[SUMS], int x, int y, int cols, int rows) {
    UNROLL for (int p = 0; p < SUMS; p++) store_run(PLANE_ROW(fit, p, y, cols, rows), x, sums[p], 0, cols);
}
