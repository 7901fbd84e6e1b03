#define PARAMETERS INPUT(scores), INPUT(mask), int rows, int cols, int suppresses
#define ARGUMENTS PASS(scores), PASS(mask), rows, cols, suppresses

INLINE uint marks(PARAMETERS, int x, int y) {
    return corner_marks(PASS(scores), PASS(mask), 0, rows, cols, 3, suppresses, x, y);
}

INLINE void emit(PARAMETERS, OUTPUT(keypoints), uint rank, int x, int y) {
    const float response = suppresses ? INPUT_ROW(uchar, scores, y)[x] - 1 : 0;
    *OUTPUT_ROW(keypoint_t, keypoints, rank) = (keypoint_t){x, y, 7, -1, response, 0};
}
