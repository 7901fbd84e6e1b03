// What the ways to fill in a Bayer mosaic share. Each gives `demosaic`, from a square of TAPS x TAPS to TO channels.

#define ANCHOR (TAPS / 2)
#define AT(x, y) taps[(ANCHOR + (y)) * TAPS + ANCHOR + (x)]

INLINE int distance_between(int a, int b) { return a < b ? b - a : a - b; }

// Each row of a mosaic holds green and one other colour, its own. The rows beside it hold the third.
INLINE void put_colours(int own, int green, int third, bool row_has_red, int *rgb) {
    rgb[0] = row_has_red ? own : third, rgb[1] = green, rgb[2] = row_has_red ? third : own;
}

INLINE void put_pixel(const int *rgb, pixel_t *out) {
    out[2 - BLUE] = rgb[0], out[1] = rgb[1], out[BLUE] = rgb[2];
    if (TO == 4) out[3] = (pixel_t)-1;
}
