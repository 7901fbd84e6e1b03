// Places a square on each pixel of a Bayer mosaic. An axis's one weight says whether that column or row holds red.

#define TERMS 1
#define PARAMETERS int2 size, int2 first_red
#define PASSED size, first_red

// With 3 taps, the outermost pixels copy their inner neighbours.
#define MARGIN (TAPS == 3)

INLINE void column_terms(int x, PARAMETERS, int *terms) { terms[0] = CLAMPED(x, MARGIN, size.x - 1 - MARGIN); }

INLINE void row_terms(int y, PARAMETERS, int *terms) { terms[0] = CLAMPED(y, MARGIN, size.y - 1 - MARGIN); }

INLINE place_t locate(const int *column, const int *row, int x, int y, PARAMETERS) {
    return (place_t){*column - ANCHOR, *row - ANCHOR, first_red.x, first_red.y};
}

INLINE void weigh(const int *terms, int phase, PARAMETERS, weight_t *weights) { weights[0] = (*terms & 1) == phase; }

#define AT(x, y) ((int)taps[(ANCHOR + (y)) * TAPS + ANCHOR + (x)])

INLINE int distance_between(int a, int b) { return a < b ? b - a : a - b; }

// Each row of a mosaic holds green and one other colour, its own. The rows beside it hold the third.
INLINE void put_colours(int own, int green, int third, bool row_has_red, int *rgb) {
    rgb[0] = row_has_red ? own : third, rgb[1] = green, rgb[2] = row_has_red ? third : own;
}

INLINE void put_pixel(const int *rgb, pixel_t *out) {
    out[2 - BLUE] = rgb[0], out[1] = rgb[1], out[BLUE] = rgb[2];
    if (SPREAD == 4) out[3] = (pixel_t)-1;
}
