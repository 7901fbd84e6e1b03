typedef char parameters_t;

INLINE void stencil(work_t window[WINDOW_ROWS][3], place_t place, const parameters_t *unused, dst_t results[ROWS][2]) {
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t smoothed[3], difference[3];
        UNROLL for (int x = 0; x < 3; x++) {
            smoothed[x] = COLUMN_TOTAL(window[r][x] + 2 * window[r + 1][x] + window[r + 2][x], place, x);
            difference[x] = COLUMN_DIFFERENCE(window[r + 2][x] - window[r][x], place, x);
        }
        results[r][0] = smoothed[2] - smoothed[0];
        results[r][1] = difference[0] + 2 * difference[1] + difference[2];
    }
}
