// The one border rule.

#define BORDER_CONSTANT 0
#define BORDER_REPLICATE 1
#define BORDER_REFLECT 2
#define BORDER_WRAP 3
#define BORDER_REFLECT_101 4

// The pixels that may be read, and what lies beyond them.
#define AREA(name) INPUT(name) LOADED_PARAMETERS, int name##_rows, int name##_cols, int name##_border
#define PASS_AREA(name) PASS(name) PASS_LOADED, name##_rows, name##_cols, name##_border

// The index inside [0, length) that stands for `index`, or -1 beyond a constant border.
INLINE int border_index(int index, int length, int border) {
    if ((uint)index < (uint)length) return index;
    if (border == BORDER_CONSTANT) return -1;
    if (border == BORDER_REPLICATE || length == 1) return index < 0 ? 0 : length - 1;
    // Each rule repeats, and left of the image it mirrors what it does to the right of index -1 or 0.
    uint repeats_edge = border != BORDER_REFLECT_101;
    uint period = border == BORDER_WRAP ? length : 2u * (length - 1 + repeats_edge);
    uint phase = index < 0 ? -index - repeats_edge : index;
    if (phase >= period) phase %= period;
    if (border == BORDER_WRAP) return index < 0 ? length - 1 - phase : phase;
    return phase < length ? phase : period - repeats_edge - phase;
}

// The same for an element of a row of `cols` pixels.
INLINE int border_element(int element, int cols, int channels, int border) {
    if ((uint)element < (uint)(cols * channels)) return element;
    int pixel = (element - (element < 0 ? channels - 1 : 0)) / channels;
    int inside = border_index(pixel, cols, border);
    return inside < 0 ? -1 : element + (inside - pixel) * channels;
}
