// With three sorted triples, the median of nine is that of the greatest low, the middle middle and the least high.
// A GPU sorts columns, which neighbouring windows share; a CPU, whose lanes are those neighbours, sorts rows.

typedef char parameters_t;

INLINE work_t lesser(work_t a, work_t b) { return LESSER(a, b); }
INLINE work_t greater(work_t a, work_t b) { return GREATER(a, b); }

// Comparing a and b first lets two neighbours that have them in common share that.
INLINE work_t middle_of(work_t a, work_t b, work_t c) { return greater(lesser(a, b), lesser(greater(a, b), c)); }

INLINE void stencil(work_t window[WINDOW_ROWS][3], place_t place, const parameters_t *unused, dst_t results[ROWS][1]) {
    UNROLL for (int r = 0; r < ROWS; r++) {
        int shared = r | 1, own = r & 1 ? r + 2 : r;
        work_t lows[3], middles[3], highs[3];
        UNROLL for (int i = 0; i < 3; i++) {
            const work_t *row = window[i < 2 ? shared + i : own];
            work_t a = CPU_SCHEDULE ? row[0] : window[shared][i], b = CPU_SCHEDULE ? row[1] : window[shared + 1][i];
            work_t c = CPU_SCHEDULE ? row[2] : window[own][i];
            lows[i] = lesser(lesser(a, b), c), middles[i] = middle_of(a, b, c), highs[i] = greater(greater(a, b), c);
        }
        work_t low = greater(greater(lows[0], lows[1]), lows[2]), high = lesser(lesser(highs[0], highs[1]), highs[2]);
        results[r][0] = middle_of(low, high, middle_of(middles[0], middles[1], middles[2]));
    }
}
