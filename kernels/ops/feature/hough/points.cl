// Lists the set pixels.

#define PARAMETERS INPUT(src), int cols
#define ARGUMENTS PASS(src), cols

INLINE uint marks(PARAMETERS, int x, int y) { return non_zero_marks(INPUT_ROW(T, src, y), x, cols); }

INLINE void emit(PARAMETERS, OUTPUT(points), uint rank, int x, int y) {
    OUTPUT_ROW(uint, points, 0)[rank] = point_at(x, y);
}
