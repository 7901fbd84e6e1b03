// A small rectangle, as a function for the stencil engine. A GPU shares the columns' totals between neighbouring
// windows; a CPU, whose lanes are those neighbours, shares the rows' totals.

INLINE void stencil(work_t window[WINDOW_ROWS][TAPS_X], place_t place, const parameters_t *parameters,
                    dst_t results[ROWS][1]) {
    enum { LINES = CPU_SCHEDULE ? TAPS_Y : TAPS_X, LENGTH = CPU_SCHEDULE ? TAPS_X : TAPS_Y };
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t total;
        UNROLL for (int line = 0; line < LINES; line++) {
            work_t part = LIFT(CPU_SCHEDULE ? window[r + line][0] : window[r][line]);
            UNROLL for (int t = 1; t < LENGTH; t++) {
                work_t value = LIFT(CPU_SCHEDULE ? window[r + line][t] : window[r + t][line]);
                part = COMBINE(part, value);
            }
            total = line == 0 ? part : COMBINE(total, part);
        }
        results[r][0] = finish(total, parameters);
    }
}
