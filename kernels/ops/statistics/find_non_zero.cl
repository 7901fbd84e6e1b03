#define PARAMETERS INPUT(src), int cols
#define ARGUMENTS PASS(src), cols

INLINE uint marks(PARAMETERS, int x, int y) { return non_zero_marks(INPUT_ROW(T, src, y), x, cols); }

INLINE void emit(PARAMETERS, OUTPUT(points), uint rank, int x, int y) {
    vstore2((int2)(x, y), 0, OUTPUT_ROW(int, points, rank));
}
