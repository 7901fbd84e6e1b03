// One more than the greatest threshold at which a pixel is a FAST corner, or 0 if it is none at `threshold`. A corner
// differs one way from over half of a circle, unbroken.

typedef int parameters_t;

#define RADIUS (TAPS_X / 2)
#define CIRCLE (4 * RADIUS + 4)
#define HALF (CIRCLE / 2)

// The x of pixel k of the circle; its y is the x of the pixel a quarter turn on.
INLINE int circle_x(int k) {
    const int in_half = k % HALF, from_axis = LESSER(in_half, HALF - in_half), x = LESSER(from_axis, RADIUS);
    return k % CIRCLE < HALF ? x : -x;
}

// Declares `name`: the `BEST` over the arcs of the `WORST` pixel in each. An arc is the end of one half of the circle
// and the start of the other, so running extremes from both ends of each half serve them all.
#define BEST_ARC(name, ring, WORST, BEST) \
    work_t name; \
    { \
        work_t heads[CIRCLE], tails[CIRCLE]; \
        UNROLL for (int k = 0; k < CIRCLE; k++) { \
            const int back = CIRCLE - 1 - k; \
            heads[k] = k % HALF ? WORST(heads[k - 1], ring[k]) : ring[k]; \
            tails[back] = k % HALF ? WORST(tails[back + 1], ring[back]) : ring[back]; \
        } \
        UNROLL for (int k = 0; k < CIRCLE; k++) { \
            const work_t arc = WORST(tails[k], heads[(k + HALF) % CIRCLE]); \
            name = k ? BEST(name, arc) : arc; \
        } \
    }

// OpenCV first demands one of each pair k and k + 8, for k below 8. On the large circle every arc has that, and on the
// smaller ones it drops corners.
#define WORST_PAIR(name, ring, WORST, BEST) \
    work_t name = BEST(ring[0], ring[8 % CIRCLE]); \
    UNROLL for (int k = 1; k < 8; k++) name = WORST(name, BEST(ring[k], ring[(k + 8) % CIRCLE]));

INLINE work_t excess(work_t one, work_t other) { return UNRANKED(MAXIMUM(one, other)) - UNRANKED(other); }

INLINE void stencil(work_t window[WINDOW_ROWS][TAPS_X], place_t place, const parameters_t *threshold,
                    dst_t results[ROWS][1]) {
    const work_t least = *threshold;
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t ring[CIRCLE];
        UNROLL for (int k = 0; k < CIRCLE; k++)
            ring[k] = window[r + RADIUS + circle_x(k + HALF / 2)][RADIUS + circle_x(k)];
        const work_t centre = window[r + RADIUS][RADIUS];
        BEST_ARC(bright, ring, MINIMUM, MAXIMUM)
        BEST_ARC(dark, ring, MAXIMUM, MINIMUM)
        work_t above = excess(bright, centre), below = excess(centre, dark);
#if CIRCLE < 16
        WORST_PAIR(bright_pair, ring, MINIMUM, MAXIMUM)
        WORST_PAIR(dark_pair, ring, MAXIMUM, MINIMUM)
        if (excess(bright_pair, centre) <= least) above = 0;
        if (excess(centre, dark_pair) <= least) below = 0;
#endif
        work_t score = MAXIMUM(above, below);
        if (score <= least) score = 0;
        results[r][0] = score;
    }
}
