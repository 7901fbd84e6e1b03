// Samples a window between pixels, in OpenCV's fixed point.

// The pixels that may be read for a level, and the level's place among them. An image's area is larger than the window.
typedef struct {
    long step, offset, rows, cols, x, y;
} layout_t;

// A window in an area: its first pixel, and the weights of each pixel's 2x2 square in 14 bits.
typedef struct {
    __global const uchar *area;
    long step;
    int rows, cols, x, y, weights[4];
} window_t;

INLINE window_t window_at(__global const uchar *buffer, layout_t layout, float2 corner) {
    float2 whole = floor(corner), part = corner - whole, rest = 1.0f - part;
    int first = rint(rest.x * rest.y * 16384.0f), second = rint(part.x * rest.y * 16384.0f);
    int third = rint(rest.x * part.y * 16384.0f), x = (int)layout.x + (int)whole.x, y = (int)layout.y + (int)whole.y;
    return (window_t){buffer + layout.offset, layout.step, layout.rows, layout.cols, x, y,
                      {first, second, third, 16384 - first - second - third}};
}

// Whether the runs that start within `size` elements and rows of the window's corner need no border.
INLINE bool is_interior(const window_t *window, int2 size) {
    return window->x >= 0 && (window->x + 1) * CHANNELS + size.x + RUN - 1 <= window->cols * CHANNELS &&
           window->y >= 0 && window->y + size.y < window->rows;
}

// Reflects once. What still lies outside is past the window, or a gradient, and is not used.
#define MAGNITUDE(value) GREATER(value, -(value))
#define REFLECTED(index, length) GREATER((length) - 1 - MAGNITUDE((length) - 1 - MAGNITUDE(index)), 0)

// load_square_T: the run at `offset` in the window, and those one pixel to the right, below, and both. Beyond the area,
// pixels are reflected and gradients are 0. On a GPU nothing here branches, so that all loads are in flight at once.
#define LOAD_SQUARE(T, reflects) \
    INLINE void load_square_##T(ints square[4], const window_t *window, int2 offset, bool needs_border) { \
        UNROLL for (int i = 0; i < 4; i++) { \
            int x = window->x + i % 2, y = window->y + offset.y + i / 2, start = x * CHANNELS + offset.x; \
            int row_index = needs_border ? REFLECTED(y, window->rows) : y; \
            __global const T *row = (__global const T *)(window->area + row_index * window->step); \
            if (!needs_border || (RUN > 1 && start >= 0 && start + RUN <= window->cols * CHANNELS)) { \
                square[i] = TO_INTS(RUN_AT(T, row + start)); \
            } else { \
                ints element = offset.x + LANE_NUMBERS, pixel = x + element / CHANNELS; \
                ints inside = REFLECTED(pixel, window->cols); \
                ints values = TO_INTS(gather_##T(row, inside * CHANNELS + element % CHANNELS)); \
                square[i] = reflects ? values : inside == pixel ? values : 0; \
            } \
            if (!reflects && row_index != y) square[i] = 0; \
        } \
    }
LOAD_SQUARE(uchar, true)
LOAD_SQUARE(int, false)

INLINE ints blend(const ints square[4], const window_t *window, int shift) {
    ints sum = 1 << (shift - 1);
    UNROLL for (int i = 0; i < 4; i++) sum += square[i] * window->weights[i];
    return sum >> shift;
}

// In 32nds of a gray level.
INLINE ints sample_pixels(const window_t *window, int2 offset, bool needs_border) {
    ints square[4];
    load_square_uchar(square, window, offset, needs_border);
    return blend(square, window, 9);
}

INLINE pairs_t sample_gradients(const window_t *window, int2 offset) {
    ints both[4], dx[4], dy[4];
    load_square_int(both, window, offset, true);
    UNROLL for (int i = 0; i < 4; i++) dx[i] = both[i] << 16 >> 16, dy[i] = both[i] >> 16;
    return (pairs_t){TO_FLOATS(blend(dx, window, 14)), TO_FLOATS(blend(dy, window, 14))};
}
