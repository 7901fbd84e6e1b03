// The Laplacian of size 5 or 7, for the stencil engine.

typedef struct {
    FLOAT_T scale, delta;
} parameters_t;

#if TAPS_X == 5
INLINE work_t smooth(const work_t *v) { return (v[0] + v[4]) + 4 * (v[1] + v[3]) + 6 * v[2]; }
INLINE work_t curve(const work_t *v) { return (v[0] + v[4]) - 2 * v[2]; }
#else
INLINE work_t smooth(const work_t *v) { return (v[0] + v[6]) + 6 * (v[1] + v[5]) + 15 * (v[2] + v[4]) + 20 * v[3]; }
INLINE work_t curve(const work_t *v) { return (v[0] + v[6]) + 2 * (v[1] + v[5]) - (v[2] + v[4]) - 4 * v[3]; }
#endif

INLINE void stencil(work_t window[WINDOW_ROWS][TAPS_X], place_t place, const parameters_t *parameters,
                    dst_t results[ROWS][1]) {
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t smoothed[TAPS_X], curved[TAPS_X];
        UNROLL for (int i = 0; i < TAPS_X; i++) {
            work_t line[TAPS_X];
            UNROLL for (int t = 0; t < TAPS_X; t++) line[t] = ON_LINE(window + r, i, t);
            smoothed[i] = COLUMN_TOTAL(smooth(line), place, i), curved[i] = COLUMN_DIFFERENCE(curve(line), place, i);
        }
        work_t total = curve(smoothed) + smooth(curved);
        results[r][0] = FLOAT_TO_DST(fma((FLOAT_T)total, parameters->scale, parameters->delta));
    }
}
