INLINE work_t smooth(const work_t *v) { return (v[0] + v[4]) + 4 * (v[1] + v[3]) + 6 * v[2]; }

INLINE void stencil(work_t window[WINDOW_ROWS][5], place_t place, const parameters_t *unused, dst_t results[ROWS][1]) {
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t totals[5];
        UNROLL for (int i = 0; i < 5; i++) {
            work_t line[5];
            UNROLL for (int t = 0; t < 5; t++) line[t] = ON_LINE(window + 2 * r, i, t);
            totals[i] = COLUMN_TOTAL(smooth(line), place, i);
        }
        results[r][0] = descale(smooth(totals), 8);
    }
}
