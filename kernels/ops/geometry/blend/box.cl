// The weights are 1 on the box and 0 off it. With HALVES_UP, a whole 2x2 box rounds ties up.
INLINE pixel_t blend(const pixel_t *taps, const weight_t *wx, const weight_t *wy, PARAMETERS) {
    int total = 0, width = 0, height = 0;
    UNROLL for (int t = 0; t < TAPS; t++) {
        total += row_sum(taps + t * TAPS, wx) * wy[t];
        width += wx[t], height += wy[t];
    }
    if (HALVES_UP && width * height == 4) return (total + 2) >> 2;
    return JOIN(PIXEL_T, _from_float)(box_mean(total, width * height, box));
}
