// One output pixel of the sampling engine, from a square inside the source or from one anywhere.

#ifndef SATURATED
#define SATURATED(position) (position)
#endif

#ifdef TILE_ROWS
#define RESULTS __local
#elif FUSES_STORES
#define RESULTS __private
#else
#define RESULTS __global
#endif

// Unrolled, a large square's rare edge would set the registers of the whole kernel.
#if TAPS > 2 && defined(TILE_ROWS)
#define EACH_TAP(t) PRAGMA(unroll 1) for (int t = 0; t < TAPS; t++)
#else
#define EACH_TAP(t) UNROLL for (int t = 0; t < TAPS; t++)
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
    EACH_TAP(t) {
        xs[t] = border_index(left + t, src_cols, src_border);
        ys[t] = border_index(top + t, src_rows, src_border);
    }
    DECLARE_WEIGHTS(column, row, place)
#if TAPS <= 2 && CHANNELS
    UNROLL
#else
    PRAGMA(unroll 1)
#endif
    for (int c = 0; c < count; c++) {
        pixel_t taps[TAPS * TAPS], beyond = outside_value(outside, c);
        EACH_TAP(r) {
            UNROLL for (int t = 0; t < TAPS; t++) {
                uint tap_y = GREATER(ys[r], 0), tap_x = GREATER(xs[t], 0);
                pixel_t inside = LOADED(INPUT_ROW(pixel_t, src, tap_y)[tap_x * count + c], tap_y, tap_x, c);
                taps[r * TAPS + t] = (xs[t] | ys[r]) < 0 ? beyond : inside;
            }
        }
        out[c] = blend(taps, wx, wy, PASSED);
    }
}

#if CHANNELS

// The first taps whose squares can be loaded as words. For narrow types another row must follow the square's last.
#define DECLARE_INTERIOR \
    uint interior_cols = src_cols < OVERREAD_BYTES ? 0 : GREATER(src_cols - TAPS + 1, 0); \
    uint interior_rows = GREATER(src_rows - TAPS + !OVERREAD_BYTES, 0);
#define IS_INTERIOR(place) ((uint)(place).x < interior_cols & (uint)(place).y < interior_rows)
#define OFFSET_OF(place) (origin + (offset_t)(place).y * (offset_t)src_step + (offset_t)(place).x * PIXEL_BYTES)

// Each row of `square` has one channel's taps after another's.
INLINE void blend_square(pixel_t square[TAPS][ROW_ELEMENTS], const int *column, const int *row, place_t place,
                         PARAMETERS, RESULTS pixel_t *out) {
    DECLARE_WEIGHTS(column, row, place)
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        pixel_t taps[TAPS * TAPS];
        UNROLL for (int t = 0; t < TAPS * TAPS; t++) taps[t] = square[t / TAPS][c * TAPS + t % TAPS];
        out[c] = blend(taps, wx, wy, PASSED);
    }
}

#endif
