// The corners in a run of scores that are `margin` or more from the edges of an image, which starts at row `top`.
// Within 3 pixels of an edge the scores mean nothing.
INLINE uint corner_marks(INPUT(scores), INPUT(mask), int top, int rows, int cols, int margin, bool suppresses, int x,
                         int y) {
    if (y - top < margin || y - top >= rows - margin || x >= cols - margin) return 0;
    // Rows are padded to whole runs, and another follows.
    uint corners = non_zero_marks(INPUT_ROW(uchar, scores, y), x, INT_MAX);
    corners &= ~bits_below(margin - x) & bits_below(cols - margin - x);
    for (uint rest = corners; rest; rest &= rest - 1) {
        const int i = first_set(rest);
        uint rival = 1;
        UNROLL for (int n = 0; n < 9; n++) {
            const int column = x + i - 1 + n % 3, row = y - 1 + n / 3;
            const uint score = INPUT_ROW(uchar, scores, row)[column];
            const bool counts = (n != 4) & (column - 3u < cols - 6) & (row - top - 3u < rows - 6);
            rival = GREATER(rival, counts ? score : 0);
        }
        const bool is_beaten = suppresses && INPUT_ROW(uchar, scores, y)[x + i] <= rival;
        corners ^= (uint)(is_beaten || (mask && INPUT_ROW(uchar, mask, y)[x + i] == 0)) << i;
    }
    return corners;
}
