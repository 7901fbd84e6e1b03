// The value at the even place on `at`, or at the odd place after it.
INLINE work_t spread(int is_odd, work_t before, work_t at, work_t after) {
    return is_odd ? 4 * (at + after) : (before + after) + 6 * at;
}

INLINE void stencil(work_t window[WINDOW_ROWS][3], place_t place, const parameters_t *unused,
                    dst_t results[2 * ROWS][2]) {
    UNROLL for (int y = 0; y < 2 * ROWS; y++) {
        work_t columns[3];
        UNROLL for (int x = 0; x < 3; x++) {
            work_t above = window[y / 2][x], below = window[y / 2 + 2][x];
            work_t total = spread(y % 2, y == 0 && place.is_top ? below : above, window[y / 2 + 1][x], below);
            columns[x] = COLUMN_TOTAL(total, place, x);
        }
        work_t left = place.is_left ? columns[2] : columns[0];
        UNROLL for (int x = 0; x < 2; x++) results[y][x] = descale(spread(x, left, columns[1], columns[2]), 6);
    }
}
