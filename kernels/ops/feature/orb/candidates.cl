// Lists the FAST corners of all the levels.

#define PARAMETERS INPUT(scores), INPUT(masks), LEVELS, int cols, int margin
#define ARGUMENTS PASS(scores), PASS(masks), levels, level_count, cols, margin

INLINE uint marks(PARAMETERS, int x, int y) {
    const level_t level = levels[level_at(levels, level_count, y)];
    return corner_marks(PASS(scores), PASS(masks), level.top, level.rows, level.cols, margin, true, x, y);
}

INLINE void emit(PARAMETERS, OUTPUT(candidates), uint rank, int x, int y) {
    OUTPUT_ROW(uint, candidates, PLACES)[rank] = y * cols + x;
    OUTPUT_ROW(uint, candidates, SCORES)[rank] = INPUT_ROW(uchar, scores, y)[x] - 1;
}
