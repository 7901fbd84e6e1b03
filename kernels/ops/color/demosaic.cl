// Each missing colour is the mean of its nearest samples. With FOLLOWS_EDGES, green takes only the smoother axis.
INLINE void demosaic(const int *taps, bool is_green, bool row_has_red, pixel_t *out) {
    // All are four times the mean.
    int centre = 4 * AT(0, 0), across = 2 * (AT(-1, 0) + AT(1, 0)), down = 2 * (AT(0, -1) + AT(0, 1));
    int corners = AT(-1, -1) + AT(1, -1) + AT(-1, 1) + AT(1, 1), sides = (across + down) >> 1, rgb[3];
    if (FOLLOWS_EDGES)
        sides = distance_between(AT(-1, 0), AT(1, 0)) > distance_between(AT(0, -1), AT(0, 1)) ? down : across;
    put_colours(is_green ? across : centre, is_green ? centre : sides, is_green ? down : corners, row_has_red, rgb);
#if TO == 1
    *out = (4899u * rgb[0] + 9617u * rgb[1] + 1868u * rgb[2] + (1 << 15)) >> 16;
#else
    UNROLL for (int c = 0; c < 3; c++) rgb[c] = (rgb[c] + 2) >> 2;
    put_pixel(rgb, out);
#endif
}
