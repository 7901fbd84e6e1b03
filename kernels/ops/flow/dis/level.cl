// What the kernels of dense inverse search share about one level of the pyramid.

typedef struct {
    int cols, rows, patch, stride, patches_across, patches_down, margin;
} level_t;

// The planes of a level, as floats. Each has a margin all round, which in SECOND repeats the edge.
enum { FIRST, FIRST_DX, FIRST_DY, SECOND };

INLINE int pitch_of(level_t level) { return level.cols + 2 * level.margin; }

// The index of the pixel (0, 0) of a plane.
INLINE long origin_of(level_t level, int plane) {
    return PLANE_ROW((long)level.margin, plane, level.margin, pitch_of(level), level.rows + 2 * level.margin);
}
