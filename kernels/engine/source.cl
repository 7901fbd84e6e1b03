// The input of an engine for 2-D windows. Positions along a row count elements, not pixels.

// The pixel beyond a constant border.
typedef struct {
    SRC_T a, b, c, d;
} outside_t;

// `first` is where the window of output (0, 0) starts in the area, in pixels.
#define SOURCE AREA(src), int2 first, outside_t outside

INLINE SRC_T outside_element(outside_t outside, int element, int channels) {
    int channel = element % channels;
    channel += channel < 0 ? channels : 0;
    return channel == 0 ? outside.a : channel == 1 ? outside.b : channel == 2 ? outside.c : outside.d;
}

// An element at any place, by the border rule.
INLINE SRC_T fetch(AREA(src), outside_t outside, int channels, int element, int y) {
    int row = border_index(y, src_rows, src_border), column = border_element(element, src_cols, channels, src_border);
    if ((row | column) < 0) return outside_element(outside, element, channels);
    return LOADED(INPUT_ROW(SRC_T, src, row)[column], row, column, 0);
}

#if CPU_SCHEDULE

#define LANES (int)(64 / sizeof(work_t))

// Loops over private lines run to a whole number of vectors, which spares them a scalar tail.
#define WHOLE_VECTORS(count) (((count) + LANES - 1) & -LANES)

// Converts `length` elements of row y, from element `left` on.
INLINE void load_line(work_t *line, AREA(src), outside_t outside, int channels, int left, int y, int length) {
    int row = border_index(y, src_rows, src_border), begin = CLAMPED(-left, 0, length);
    int end = row < 0 ? begin : CLAMPED(src_cols * channels - left, begin, length);
    __global const SRC_T *elements = INPUT_ROW(SRC_T, src, GREATER(row, 0)) + left;
    VECTORIZE(LANES) for (long i = begin; i < end; i++) line[i] = TO_WORK(LOADED(elements[i], row, left + i, 0));
    for (int rest = 0; rest < length - (end - begin); rest++) {
        int i = rest < begin ? rest : rest + (end - begin);
        line[i] = TO_WORK(fetch(PASS_AREA(src), outside, channels, left + i, y));
    }
}

#endif
