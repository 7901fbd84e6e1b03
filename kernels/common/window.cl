// Loads a block of an area into registers, so that the arithmetic after it knows nothing of borders or alignment.

// Declares `uint window[rows][words]` and fills it with `length` elements from each row, starting at element `left` of
// row `top`. Inside the area it loads words; across its edge, single elements by the border rule.
#define LOAD_WINDOW(window, T, channels, rows, length, area, left, top, outside) \
    uint window[rows][WORDS_FOR(T, length)]; \
    if ((left) >= 0 && (left) + (4 * WORDS_FOR(T, length) + 4) / (int)sizeof(T) <= area##_cols * (channels) && \
        (top) >= 0 && (top) + (rows) <= area##_rows) { \
        __global const uchar *row_ = (__global const uchar *)(INPUT_ROW(T, area, top) + (left)); \
        UNROLL for (int r_ = 0; r_ < (rows); r_++, row_ += area##_step) \
            LOAD_WORDS(T, window[r_], WORDS_FOR(T, length), row_); \
    } else { \
        int columns_[length]; \
        UNROLL for (int e_ = 0; e_ < (length); e_++) \
            columns_[e_] = border_element((left) + e_, area##_cols, channels, area##_border); \
        UNROLL for (int r_ = 0; r_ < (rows); r_++) { \
            int y_ = border_index((top) + r_, area##_rows, area##_border); \
            __global const T *row_ = INPUT_ROW(T, area, GREATER(y_, 0)); \
            UNROLL for (int e_ = 0; e_ < (length); e_++) { \
                T inside_ = row_[GREATER(columns_[e_], 0)]; \
                PUT_ELEMENT(T, window[r_], e_, (y_ | columns_[e_]) < 0 ? (outside) : inside_); \
            } \
        } \
    }
