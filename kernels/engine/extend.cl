// `corner` is the place of src in dst. `filler` stands in for a row of src beyond a constant border.
#define PARAMETERS \
    AREA(src), __global const T *filler, OUTPUT(dst), int rows, int cols, int channels, int2 corner, int item_rows

#if CPU_SCHEDULE

// RowLoop: a work-item builds whole rows from stretches, each as long as its source goes on without a jump.
__kernel void extend(PARAMETERS) {
    int top = get_global_id(1) * item_rows, filler_pixels = GREATER(FILLER_ELEMENTS / channels, 1);
    for (int y = top; y < LESSER(top + item_rows, rows); y++) {
        int src_y = border_index(y - corner.y, src_rows, src_border);
        for (int x = 0, pixels; x < cols; x += pixels) {
            int src_x = src_y < 0 ? -1 : border_index(x - corner.x, src_cols, src_border);
            __global T *to = OUTPUT_ROW(T, dst, y) + x * channels;
            if (src_x < 0 && channels > FILLER_ELEMENTS) {
                pixels = 1;
                for (int c = 0; c < channels; c++) to[c] = filler[0];
                continue;
            }
            __global const T *from = src_x < 0 ? filler : INPUT_ROW(T, src, src_y) + src_x * channels;
            if (src_x < 0) pixels = LESSER(filler_pixels, (src_y >= 0 && x < corner.x ? corner.x : cols) - x);
            else pixels = x == corner.x || src_border == BORDER_WRAP ? LESSER(src_cols - src_x, cols - x) : 1;
            VECTORIZE(RUN * 4) for (long i = 0; i < pixels * channels; i++) to[i] = from[i];
        }
    }
}

#else

// WordRun: a work-item stores one aligned run. It loads that whole too, unless the source jumps within it.
__kernel void extend(PARAMETERS) {
    int y = get_global_id(1), length = cols * channels, src_length = src_cols * channels;
    if (y >= rows) return;
    __global T *row = OUTPUT_ROW(T, dst, y);
    int x = (int)get_global_id(0) * RUN - (int)(misalignment(row, 16) / sizeof(T));
    if (x >= length) return;
    int src_y = border_index(y - corner.y, src_rows, src_border), src_x = x - corner.x * channels;
    __global const T *src_row = INPUT_ROW(T, src, GREATER(src_y, 0));
    if (src_border == BORDER_WRAP) src_x = border_index(src_x, src_length, BORDER_WRAP);
    filler += (uint)(x + FILLER_ELEMENTS) % FILLER_ELEMENTS;
    bool is_filled = src_border == BORDER_CONSTANT && (src_y < 0 || src_x <= -RUN || src_x >= src_length);
    uint words[4] = {0};
    // An unaligned load reads a little past its run.
    if (is_filled || (src_x >= 0 && src_x + RUN + (src_y == src_rows - 1 ? 3 : 0) <= src_length)) {
        __global const T *from = is_filled ? filler : src_row + src_x;
        LOAD_RUN(T, words, 4, from);
    } else {
        int pixel = (src_x - (src_x < 0 ? channels - 1 : 0)) / channels, c = src_x - pixel * channels;
        UNROLL for (int e = 0; e < RUN; e++) {
            int inside = border_index(pixel, src_cols, src_border);
            PUT_ELEMENT(T, words, e, *(inside < 0 ? filler + e : src_row + (inside * channels + c)));
            pixel += c == channels - 1;
            c = c == channels - 1 ? 0 : c + 1;
        }
    }
    STORE_ELEMENTS(T, words, RUN, row + x, -x, length - x);
}

#endif
