// The pyramid is one image, with each level below the one before.

typedef struct {
    int top, rows, cols, quota;
    float scale;
} level_t;

#define LEVELS __global const level_t *levels, int level_count

INLINE int level_at(LEVELS, int y) {
    int index = 0;
    for (int next = 1; next < level_count; next++) index += levels[next].top <= y;
    return index;
}

// A pixel of a level, which is reflected beyond its edges.
INLINE int pixel_at(INPUT(pyramid), level_t level, int x, int y) {
    const int row = level.top + border_index(y, level.rows, BORDER_REFLECT_101);
    return INPUT_ROW(uchar, pyramid, row)[border_index(x, level.cols, BORDER_REFLECT_101)];
}

// The candidates are a matrix with these rows. A place counts the pyramid's pixels in row order.
enum { PLACES, SCORES, RESPONSES, SURVIVORS, SURVIVOR_KEYS };

// The response of a candidate that is not kept.
#define DROPPED UINT_MAX
