// A variable number of gradients, after Chang, Cheung and Pang: of the eight directions, the smooth ones each give an
// estimate of the colours' differences.

// The change across (x, y) along the step (dx, dy).
#define CHANGE(x, y) distance_between(AT((x) + dx, (y) + dy), AT((x) - dx, (y) - dy))

INLINE int gradient(const int *taps, int dx, int dy, bool is_green) {
    int along = 2 * (CHANGE(0, 0) + CHANGE(dx, dy));
    if (dx == 0 || dy == 0)
        return along + CHANGE(dy, dx) + CHANGE(-dy, -dx) + CHANGE(dx + dy, dy + dx) + CHANGE(dx - dy, dy - dx);
    // Beside a diagonal, the nearest pairs of one colour are a step apart if they are green, and else two.
    int greens = 0;
    UNROLL for (int k = 0; k < 2; k++) {
        int x = k * dx, y = k * dy;
        greens += distance_between(AT(x, y + dy), AT(x - dx, y)) + distance_between(AT(x, y - dy), AT(x + dx, y));
    }
    int others = 2 * (CHANGE(dx, 0) + CHANGE(0, dy));
    return along + (is_green ? others : greens);
}

// Twice the row's own colour, green and the third colour, half a step or so along a direction.
INLINE void estimate(const int *taps, int dx, int dy, bool is_green, int *colours) {
    int near = 2 * AT(dx, dy), far = AT(0, 0) + AT(2 * dx, 2 * dy);
    if (dx == 0 || dy == 0) {
        int beside_near = AT(dx + dy, dy + dx) + AT(dx - dy, dy - dx);
        int beside_far = AT(2 * dx + dy, 2 * dy + dx) + AT(2 * dx - dy, 2 * dy - dx);
        colours[0] = is_green ? (dy ? beside_far : near) : far;
        colours[1] = is_green ? far : near;
        colours[2] = is_green ? (dy ? near : beside_far) : beside_near;
    } else {
        int above_and_below = AT(dx, 0) + AT(dx, 2 * dy), either_side = AT(0, dy) + AT(2 * dx, dy);
        colours[0] = is_green ? above_and_below : far;
        colours[1] = is_green ? near : (above_and_below + either_side) >> 1;
        colours[2] = is_green ? either_side : near;
    }
}

#define EACH_DIRECTION UNROLL for (int d = 0; d < 9; d++) if (d != 4)
#define DIRECTION d % 3 - 1, d / 3 - 1

INLINE void demosaic(const int *taps, bool is_green, bool row_has_red, pixel_t *out) {
    int gradients[9], least = INT_MAX, greatest = 0, count = 0, sums[3] = {0, 0, 0}, rgb[3];
    EACH_DIRECTION {
        gradients[d] = gradient(taps, DIRECTION, is_green);
        least = LESSER(least, gradients[d]), greatest = GREATER(greatest, gradients[d]);
    }
    EACH_DIRECTION {
        int colours[3], is_smooth = gradients[d] < least + GREATER(greatest >> 1, 1);
        estimate(taps, DIRECTION, is_green, colours);
        UNROLL for (int c = 0; c < 3; c++) sums[c] += is_smooth ? colours[c] : 0;
        count += is_smooth;
    }
    int known = is_green ? sums[1] : sums[0];
    UNROLL for (int c = 0; c < 3; c++)
        sums[c] = uchar_from_int(AT(0, 0) + int_from_float((sums[c] - known) * (0.5f / count)));
    put_colours(sums[0], sums[1], sums[2], row_has_red, rgb);
    put_pixel(rgb, out);
}
