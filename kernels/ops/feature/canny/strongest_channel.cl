// The gradient of the first channel of greatest magnitude.
INLINE void strongest_channel(const work_t *dx, const work_t *dy, result_t *best_dx, result_t *best_dy) {
    work_t x = dx[0], y = dy[0];
    UNROLL for (int c = 1; c < CHANNELS; c++) {
        bool is_stronger = magnitude(dx[c], dy[c]) > magnitude(x, y);
        x = is_stronger ? dx[c] : x;
        y = is_stronger ? dy[c] : y;
    }
    *best_dx = x;
    *best_dy = y;
}
