// A small footprint, as a function for the stencil engine.

typedef struct {
    work_t own;
    work_t weights[TAPS_Y][TAPS_X];
} parameters_t;

INLINE void stencil(work_t window[WINDOW_ROWS][TAPS_X], place_t place, const parameters_t *parameters,
                    dst_t results[ROWS][1]) {
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t total;
        start(&total);
        UNROLL for (int x = 0; x < TAPS_X; x++) {
            UNROLL for (int y = 0; y < TAPS_Y; y++) {
                work_t weight = parameters->weights[y][x], with_tap = total;
                add_tap(&with_tap, &window[r + y][x], 0, weight, parameters->own);
                total = SKIPS_ZERO_WEIGHTS && !ZERO_WEIGHT_ADDS_NOTHING && weight == 0 ? total : with_tap;
            }
        }
        finish(&total, 0, parameters->own, results[r]);
    }
}
