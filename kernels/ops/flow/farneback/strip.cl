// Separable weighted sums of planes with a replicated border. A group takes a strip of ROWS rows: it sums
// down up to COLUMNS columns into shared memory, and then along the rows.
//
// The file before this one gives the ENTRY's name, the counts INPUTS, COLUMN_SUMS and SUMS, tap_t, weigh_row,
// weigh_column, and finish with its own parameters JOB.

#define UNROLL_BY(count) PRAGMA(unroll count)

// `taps` has ROWS - 1 zeros after it, so that the rows of a strip can share their loads.
__kernel void ENTRY(__global const float *planes, int rows, int cols, __constant tap_t *taps, int radius, JOB) {
    SHARED float lines[ROWS * COLUMN_SUMS * COLUMNS];
    int width = (COLUMNS - 2 * radius) & -16, left = get_group_id(0) * width, top = get_group_id(1) * ROWS;
    int count = LESSER(width, cols - left), own = get_local_id(0) * RUN, stride = get_local_size(0) * RUN;
    for (int column = own; column < (count + RUN - 1 & -RUN) + 2 * radius; column += stride) {
        floats sums[ROWS][COLUMN_SUMS];
        tap_t recent[ROWS];
        UNROLL for (int r = 0; r < ROWS; r++) {
            recent[r] = 0.0f;
            UNROLL for (int s = 0; s < COLUMN_SUMS; s++) sums[r][s] = 0.0f;
        }
        UNROLL_BY(BATCH) for (int i = 0; i < 2 * radius + ROWS; i++) {
            int y = CLAMPED(top - radius + i, 0, rows - 1);
            floats values[INPUTS];
            UNROLL for (int p = 0; p < INPUTS; p++)
                values[p] = load_float(PLANE_ROW(planes, p, y, cols, rows), left - radius + column, cols);
            UNROLL for (int r = ROWS - 1; r > 0; r--) recent[r] = recent[r - 1];
            recent[0] = taps[i];
            UNROLL for (int r = 0; r < ROWS; r++) weigh_row(sums[r], values, recent[r]);
        }
        UNROLL for (int r = 0; r < ROWS; r++)
            UNROLL for (int s = 0; s < COLUMN_SUMS; s++)
                RUN_IN(SHARED, float, lines + (r * COLUMN_SUMS + s) * COLUMNS + column) = sums[r][s];
    }
    SYNCHRONISE();
    for (int column = own; column < count; column += stride) {
        PRAGMA(unroll 1) for (int r = 0; r < LESSER(ROWS, rows - top); r++) {
            floats sums[SUMS];
            UNROLL for (int s = 0; s < SUMS; s++) sums[s] = 0.0f;
            UNROLL_BY(BATCH) for (int i = 0; i <= 2 * radius; i++) {
                floats values[COLUMN_SUMS];
                UNROLL for (int s = 0; s < COLUMN_SUMS; s++)
                    values[s] = RUN_IN(SHARED, float, lines + (r * COLUMN_SUMS + s) * COLUMNS + column + i);
                weigh_column(sums, values, taps[i]);
            }
            finish(PASS_JOB, sums, left + column, top + r, cols, rows);
        }
    }
}
