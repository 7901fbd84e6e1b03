// Lists the corners as keypoints or, for the host, packed: each one's y above its x, and its response.

#define PARAMETERS INPUT(scores), INPUT(mask), int rows, int cols, int suppresses, int is_packed
#define ARGUMENTS PASS(scores), PASS(mask), rows, cols, suppresses, is_packed

INLINE uint marks(PARAMETERS, int x, int y) {
    return corner_marks(PASS(scores), PASS(mask), 0, rows, cols, 3, suppresses, x, y);
}

INLINE void emit(PARAMETERS, OUTPUT(list), uint rank, int x, int y) {
    const uint response = suppresses ? INPUT_ROW(uchar, scores, y)[x] - 1 : 0;
    if (is_packed) *OUTPUT_ROW(uint2, list, rank) = (uint2)(x | (uint)y << (last_set(cols - 1) + 1), response);
    else *OUTPUT_ROW(keypoint_t, list, rank) = (keypoint_t){x, y, 7, -1, response, 0};
}
