// A small rectangle, as a function for the stencil engine.

INLINE void stencil(work_t window[WINDOW_ROWS][TAPS_X], place_t place, const parameters_t *parameters,
                    dst_t results[ROWS][1]) {
    enum { LINES = CPU_SCHEDULE ? TAPS_Y : TAPS_X, LENGTH = CPU_SCHEDULE ? TAPS_X : TAPS_Y };
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t total;
        UNROLL for (int i = 0; i < LINES; i++) {
            work_t part = LIFT(ON_LINE(window + r, i, 0));
            UNROLL for (int t = 1; t < LENGTH; t++) {
                work_t value = LIFT(ON_LINE(window + r, i, t));
                part = COMBINE(part, value);
            }
            part = COLUMN_TOTAL(part, place, i);
            total = i == 0 ? part : COMBINE(total, part);
        }
        results[r][0] = finish(UNRANKED(total), parameters);
    }
}
