// Both of Scharr's derivatives, as two 16-bit channels in one int.

typedef char parameters_t;

INLINE void stencil(work_t window[WINDOW_ROWS][3], place_t place, const parameters_t *unused, dst_t results[ROWS][1]) {
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t smoothed[3], difference[3];
        UNROLL for (int x = 0; x < 3; x++) {
            smoothed[x] = COLUMN_TOTAL(3 * (window[r][x] + window[r + 2][x]) + 10 * window[r + 1][x], place, x);
            difference[x] = COLUMN_DIFFERENCE(window[r + 2][x] - window[r][x], place, x);
        }
        short dx = smoothed[2] - smoothed[0], dy = 3 * (difference[0] + difference[2]) + 10 * difference[1];
        results[r][0] = (ushort)dx | (uint)dy << 16;
    }
}
