// The levels lie one after another in long rows of floats, so a place is one index.

typedef struct {
    int start, rows, cols, octave, reach, margin;
    float size;
} level_t;

// `level` is the class_id, and negative for a candidate that was dropped.
typedef struct {
    float x, y, size, angle, response, octave, level;
} feature_t;

INLINE int level_at(__global const level_t *levels, int level_count, int place) {
    int index = 0;
    while (index + 1 < level_count && levels[index + 1].start <= place) index++;
    return index;
}

INLINE int2 pixel_at(level_t level, int place) {
    return (int2)((place - level.start) % level.cols, (place - level.start) / level.cols);
}
