// The taps of the derivatives of order 0, 1 and 2.
typedef struct {
    float taps[3][TAPS_X], scale;
} parameters_t;

INLINE float filtered(const float *line, const parameters_t *parameters, int order) {
    const int middle = TAPS_X / 2;
    float sum = order == 1 ? 0 : line[middle] * parameters->taps[order][middle];
    UNROLL for (int t = 1; t <= middle; t++) {
        float pair = order == 1 ? line[middle + t] - line[middle - t] : line[middle + t] + line[middle - t];
        sum = fma(pair, parameters->taps[order][middle + t], sum);
    }
    return sum;
}

INLINE void stencil(work_t window[WINDOW_ROWS][TAPS_X], place_t place, const parameters_t *parameters,
                    dst_t results[ROWS][1]) {
    float along[3][WINDOW_ROWS];
    UNROLL for (int order = 0; order < 3; order++)
        UNROLL for (int r = 0; r < WINDOW_ROWS; r++) along[order][r] = filtered(window[r], parameters, order);
#define DERIVATIVE(dx, dy) filtered(along[dx] + r, parameters, dy)
    UNROLL for (int r = 0; r < ROWS; r++)
        results[r][0] = pre_corner(DERIVATIVE(1, 0), DERIVATIVE(0, 1), DERIVATIVE(2, 0), DERIVATIVE(0, 2),
                                   DERIVATIVE(1, 1), parameters->scale);
}
