// One output pixel of the sampling engine, from a square inside the source or from one anywhere.

typedef struct {
    pixel_t values[4];
} outside_t;

// `transparency` holds whether the border is transparent, and whether `old` then shows through it.
#define SURROUNDINGS AREA(src), int channels, outside_t outside, int2 transparency, INPUT(old)
#define PASS_SURROUNDINGS PASS_AREA(src), channels, outside, transparency, PASS(old)

#ifndef SATURATED
#define SATURATED(position) (position)
#endif

#ifdef TILE_ROWS
#define RESULTS __local
#else
#define RESULTS __global
#endif

#define DECLARE_WEIGHTS(column, row, place) \
    weight_t wx[TAPS], wy[TAPS]; \
    weigh(column, (place).phase_x, PASSED, wx); \
    weigh(row, (place).phase_y, PASSED, wy);

INLINE pixel_t outside_value(outside_t outside, int channel) {
    pixel_t even = channel & 2 ? outside.values[2] : outside.values[0];
    pixel_t odd = channel & 2 ? outside.values[3] : outside.values[1];
    return channel & 1 ? odd : even;
}

// Output (x, y), wherever its square lies. This loads single elements by the border rule.
INLINE void sample_anywhere(SURROUNDINGS, const int *column, const int *row, place_t place, int x, int y, PARAMETERS,
                            RESULTS pixel_t *out) {
    int left = SATURATED(place.x + ANCHOR) - ANCHOR, top = SATURATED(place.y + ANCHOR) - ANCHOR;
    int count = CHANNELS ? CHANNELS : channels;
    bool misses_anchor = (uint)(left + ANCHOR) >= src_cols || (uint)(top + ANCHOR) >= src_rows;
    bool misses_all = left >= src_cols || left <= -TAPS || top >= src_rows || top <= -TAPS;
    if (transparency.x ? misses_anchor : src_border == BORDER_CONSTANT && misses_all) {
        for (int c = 0; c < count; c++)
            out[c] = transparency.y ? INPUT_ROW(pixel_t, old, y)[x * count + c] : outside_value(outside, c);
        return;
    }
    int xs[TAPS], ys[TAPS];
    UNROLL for (int t = 0; t < TAPS; t++) {
        xs[t] = border_index(left + t, src_cols, src_border);
        ys[t] = border_index(top + t, src_rows, src_border);
    }
    DECLARE_WEIGHTS(column, row, place)
    PRAGMA(unroll 1) for (int c = 0; c < count; c++) {
        pixel_t taps[TAPS * TAPS], results[SPREAD], beyond = outside_value(outside, c);
        UNROLL for (int r = 0; r < TAPS; r++) {
            UNROLL for (int t = 0; t < TAPS; t++) {
                pixel_t inside = INPUT_ROW(pixel_t, src, GREATER(ys[r], 0))[GREATER(xs[t], 0) * count + c];
                taps[r * TAPS + t] = (xs[t] | ys[r]) < 0 ? beyond : inside;
            }
        }
        blend(taps, wx, wy, PASSED, results);
        UNROLL for (int s = 0; s < SPREAD; s++) out[c * SPREAD + s] = results[s];
    }
}

#if CHANNELS

#define OUTPUT_CHANNELS (CHANNELS * SPREAD)
#define ROW_WORDS WORDS_FOR(PIXEL_T, TAPS * CHANNELS)

// The first taps whose squares can be loaded as words. Words reach up to 7 bytes past a square's row, so for narrow
// types another row of that length must follow.
#define DECLARE_INTERIOR \
    uint interior_cols = sizeof(pixel_t) < 4 && src_cols < 7 ? 0 : GREATER(src_cols - TAPS + 1, 0); \
    uint interior_rows = GREATER(src_rows - TAPS + (sizeof(pixel_t) >= 4), 0);
#define IS_INTERIOR(x, y) ((uint)(x) < interior_cols & (uint)(y) < interior_rows)

INLINE void blend_window(uint window[TAPS][ROW_WORDS], const int *column, const int *row, place_t place, PARAMETERS,
                         RESULTS pixel_t *out) {
    DECLARE_WEIGHTS(column, row, place)
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        pixel_t taps[TAPS * TAPS], results[SPREAD];
        UNROLL for (int t = 0; t < TAPS * TAPS; t++)
            taps[t] = ELEMENT(PIXEL_T, window[t / TAPS], t % TAPS * CHANNELS + c);
        blend(taps, wx, wy, PASSED, results);
        UNROLL for (int s = 0; s < SPREAD; s++) out[c * SPREAD + s] = results[s];
    }
}

#endif
