// What the background models share. A model is planes of a value for each pixel, so that neighbours load together.

#define EACH_CHANNEL UNROLL for (int c = 0; c < CHANNELS; c++)
#define FOREGROUND 255

// `known` may be null.
#define FRAME INPUT(image), INPUT(known), OUTPUT(mask), int rows, int cols
#define IS_KNOWN_FOREGROUND (known && INPUT_ROW(uchar, known, y)[x])

// A CPU's work-item takes a row, and a GPU's a pixel. In the loop, `pixel` is the index within a plane.
// A frame that goes the other way than the last one starts with rows that are still in the cache.
#define EACH_PIXEL(is_upward) \
    if (get_global_id(1) >= rows) return; \
    const uint plane = (uint)rows * cols, y = (is_upward) ? rows - 1 - get_global_id(1) : get_global_id(1); \
    for (uint x = get_global_id(0), pixel = y * cols + x; x < cols; x = CPU_SCHEDULE ? x + 1 : cols, pixel++)
#define COLOUR(T, c) (INPUT_ROW(T, image, y) + x * CHANNELS)[c]

// Most of these loops run once or twice.
#define SHORT_LOOP PRAGMA(unroll 1)

// Counts a frame. Returns n if the learning rate is to be 1 / n, and 0 if it is the one given.
INLINE int count_frame(__global int *frames, float given_rate, int history) {
    int count = *frames = LESSER(*frames + 1, INT_MAX / 2);
    return given_rate >= 0 && count > 1 ? 0 : LESSER(2 * count, history);
}

typedef struct {
    float least_factor;
    // -1 if shadows are not detected.
    int value;
} shadows_t;

enum { NOT_SHADOW, IS_SHADOW, IS_BLACK };

// Whether `colour` is `background` darkened by a factor of at least `least_factor`. `tolerance` is a squared distance.
INLINE int shadow_test(const float *colour, const float *background, float least_factor, float tolerance) {
    float product = 0, square = 0, distance = 0;
    EACH_CHANNEL product += colour[c] * background[c], square += background[c] * background[c];
    if (square == 0) return IS_BLACK;
    if (!(product <= square && product >= least_factor * square)) return NOT_SHADOW;
    float factor = product / square;
    EACH_CHANNEL {
        float difference = factor * background[c] - colour[c];
        distance += difference * difference;
    }
    return distance < tolerance * factor * factor ? IS_SHADOW : NOT_SHADOW;
}
