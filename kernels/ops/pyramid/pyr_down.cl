INLINE work_t smooth(work_t a, work_t b, work_t c, work_t d, work_t e) { return (a + e) + 4 * (b + d) + 6 * c; }

INLINE void stencil(work_t window[WINDOW_ROWS][5], place_t place, const parameters_t *unused, dst_t results[ROWS][1]) {
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t(*rows)[5] = window + 2 * r, lines[5];
        // A GPU shares columns between neighbouring windows; a CPU, whose lanes are those neighbours, shares rows.
        UNROLL for (int i = 0; i < 5; i++)
            lines[i] = CPU_SCHEDULE ? smooth(rows[i][0], rows[i][1], rows[i][2], rows[i][3], rows[i][4])
                                    : smooth(rows[0][i], rows[1][i], rows[2][i], rows[3][i], rows[4][i]);
        results[r][0] = descale(smooth(lines[0], lines[1], lines[2], lines[3], lines[4]), 8);
    }
}
