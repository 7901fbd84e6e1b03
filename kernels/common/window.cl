// Loads a block of an area into registers, so that the arithmetic after it knows nothing of borders or alignment.
//
// For a small image, the slowest work-items are those on the edge, and their time goes into fetching instructions. So
// the unrolled code here is lean, and the general border rule stands once, in a loop.

// Within one length of the edge, every border rule is a line: slope * index + a constant for each side.
INLINE int near_border_index(int index, int length, int border) {
    int mirrors = border == BORDER_REFLECT || border == BORDER_REFLECT_101, repeats_edge = border == BORDER_REFLECT;
    int slope = mirrors ? -1 : border == BORDER_WRAP;
    int before = mirrors ? -repeats_edge : border == BORDER_WRAP ? length : -(border == BORDER_CONSTANT);
    int after = border == BORDER_CONSTANT ? -1 : (length - 1) - before - slope * (length - 1);
    return (uint)index < (uint)length ? index : slope * index + (index < 0 ? before : after);
}

// Fills `indices` with the elements that stand for `count` elements from `first` on, or -1 beyond a constant border.
#define MAP_INDICES(indices, count, first, pixels, channels, border) \
    if ((first) > -(pixels) * (channels) + (channels) && \
        (first) + (count) - (pixels) * (channels) < ((pixels) - 1) * (channels)) { \
        UNROLL for (int i_ = 0; i_ < (count); i_++) { \
            int pixel_ = (uint)((first) + i_ + (pixels) * (channels)) / (channels) - (pixels); \
            indices[i_] = (first) + i_ + (near_border_index(pixel_, pixels, border) - pixel_) * (channels); \
        } \
    } else { \
        /* Shifting the array along keeps its indices constant, and so keeps it in registers. */ \
        UNROLL for (int i_ = 0; i_ < (count); i_++) indices[i_] = 0; \
        PRAGMA(unroll 1) for (int k_ = 0; k_ < (count); k_++) { \
            UNROLL for (int i_ = 1; i_ < (count); i_++) indices[i_ - 1] = indices[i_]; \
            indices[(count) - 1] = border_element((first) + k_, pixels, channels, border); \
        } \
    }

#define GATHER_WINDOW_ROW(words, T, length, area, y) \
    { \
        uint y_ = GREATER(y, 0); \
        __global const T *row_ = INPUT_ROW(T, area, y_); \
        UNROLL for (int e_ = 0; e_ < (length); e_++) { \
            uint x_ = GREATER(columns_[e_], 0); \
            PUT_ELEMENT(T, words, e_, LOADED(row_[x_], y_, x_, 0)); \
        } \
    }

// Fills the window with single elements, from the indices in rows_ and columns_.
#if FUSES_LOADS
// A chain for each element would be too much code. Rotating the rows keeps their indices constant in a loop.
#define GATHER_WINDOW(window, T, rows, length, area) \
    UNROLL for (int w_ = 0; w_ < (rows) * WORDS_FOR(T, length); w_++) \
        window[w_ / WORDS_FOR(T, length)][w_ % WORDS_FOR(T, length)] = 0; \
    PRAGMA(unroll 1) for (int turn_ = 0; turn_ < (rows); turn_++) { \
        int next_ = rows_[0]; \
        UNROLL for (int r_ = 1; r_ < (rows); r_++) { \
            rows_[r_ - 1] = rows_[r_]; \
            UNROLL for (int w_ = 0; w_ < WORDS_FOR(T, length); w_++) window[r_ - 1][w_] = window[r_][w_]; \
        } \
        rows_[(rows) - 1] = next_; \
        GATHER_WINDOW_ROW(window[(rows) - 1], T, length, area, next_) \
    }
#else
#define GATHER_WINDOW(window, T, rows, length, area) \
    UNROLL for (int r_ = 0; r_ < (rows); r_++) GATHER_WINDOW_ROW(window[r_], T, length, area, rows_[r_])
#endif

// Declares `uint window[rows][words]` and fills it with `length` elements from each row, starting at element `left` of
// row `top`. Between the area's sides it loads words; across them, single elements.
#define LOAD_WINDOW(window, T, channels, rows, length, area, left, top, outside) \
    uint window[rows][WORDS_FOR(T, length)]; \
    { \
        int rows_[rows], columns_[length]; \
        bool has_rows_ = (top) >= 0 && (top) + (rows) <= area##_rows; \
        if (has_rows_) { \
            UNROLL for (int r_ = 0; r_ < (rows); r_++) rows_[r_] = (top) + r_; \
        } else { \
            MAP_INDICES(rows_, rows, top, area##_rows, 1, area##_border) \
        } \
        int reach_ = (4 * WORDS_FOR(T, length) + 4) / (int)sizeof(T) + LOADED_SLACK; \
        if ((left) >= 0 && (left) + reach_ <= area##_cols * (channels)) { \
            __global const uchar *row_ = (__global const uchar *)(INPUT_ROW(T, area, 0) + (left)); \
            __global const uchar *starts_[rows]; \
            if (has_rows_) { \
                row_ += (top) * area##_step; \
                UNROLL for (int r_ = 0; r_ < (rows); r_++, row_ += area##_step) starts_[r_] = row_; \
            } else { \
                UNROLL for (int r_ = 0; r_ < (rows); r_++) \
                    starts_[r_] = row_ + (uint)GREATER(rows_[r_], 0) * area##_step; \
            } \
            UNROLL for (int r_ = 0; r_ < (rows); r_++) \
                LOADED_RUN(T, window[r_], length, starts_[r_], (uint)GREATER(rows_[r_], 0), left); \
        } else { \
            MAP_INDICES(columns_, length, left, area##_cols, channels, area##_border) \
            GATHER_WINDOW(window, T, rows, length, area) \
            if (area##_border == BORDER_CONSTANT) \
                FILL_WINDOW(window, T, rows, length, columns_[e_] < 0, true, outside) \
        } \
        if (!has_rows_ && area##_border == BORDER_CONSTANT) \
            FILL_WINDOW(window, T, rows, length, true, rows_[r_] < 0, outside) \
    }

// Puts `value` where both conditions hold, one of the element e_ and one of the row r_.
#define FILL_WINDOW(window, T, rows, length, in_column, in_row, value) \
    { \
        uint filled_[WORDS_FOR(T, length)], chosen_[WORDS_FOR(T, length)]; \
        UNROLL for (int w_ = 0; w_ < WORDS_FOR(T, length); w_++) chosen_[w_] = 0; \
        UNROLL for (int e_ = 0; e_ < (length); e_++) { \
            PUT_ELEMENT(T, filled_, e_, value); \
            UNROLL for (int b_ = e_ * sizeof(T); b_ < (e_ + 1) * sizeof(T); b_++) \
                chosen_[b_ / 4] |= (in_column) ? 0xffu << b_ % 4 * 8 : 0; \
        } \
        UNROLL for (int r_ = 0; r_ < (rows); r_++) \
            UNROLL for (int w_ = 0; w_ < WORDS_FOR(T, length); w_++) \
                window[r_][w_] = bitselect(window[r_][w_], filled_[w_], (in_row) ? chosen_[w_] : 0); \
    }
