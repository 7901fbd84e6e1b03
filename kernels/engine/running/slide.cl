// Combines `count` places from `from` on into `middle`. Their loads are all in flight at once.
#define EXTEND(T, middle, lanes, from, count, LOAD) \
    UNROLL for (int k_ = 0; k_ < (count); k_++) { \
        T values_[lanes]; \
        LOAD(values_, (from) + k_); \
        UNROLL for (int l_ = 0; l_ < (lanes); l_++) middle[l_] = COMBINE(middle[l_], values_[l_]); \
    }

// Fills T totals[block][lanes] for `block` consecutive windows of length `side`. A block is a power of two no longer
// than the side, and below 8 it is the longest such. LOAD(values, t) gives `lanes` totals at place t. `middle` comes
// with the places from `block` up to `rest`, and gets the others up to `batch` at a time.
#define SLIDE(T, totals, block, lanes, side, middle, rest, batch, LOAD) \
    do { \
        int next_ = (rest); \
        PRAGMA(unroll 1) for (; (batch) > 8 && next_ + (batch) <= (side); next_ += (batch)) \
            EXTEND(T, middle, lanes, next_, batch, LOAD) \
        PRAGMA(unroll 1) for (; (block) >= 8 && next_ + 8 <= (side); next_ += 8) \
            EXTEND(T, middle, lanes, next_, 8, LOAD) \
        if ((block) > 4 && (side) & 4) EXTEND(T, middle, lanes, next_, 4, LOAD) \
        if ((block) > 2 && (side) & 2) EXTEND(T, middle, lanes, (side) & ~3, 2, LOAD) \
        if ((block) > 1 && (side) & 1) EXTEND(T, middle, lanes, (side) - 1, 1, LOAD) \
        UNROLL for (int t_ = (block) - 1; t_ >= 0; t_--) { \
            EXTEND(T, middle, lanes, t_, 1, LOAD) \
            UNROLL for (int l_ = 0; l_ < (lanes); l_++) totals[t_][l_] = middle[l_]; \
        } \
        T after_[lanes]; \
        UNROLL for (int t_ = 1; t_ < (block); t_++) { \
            if (t_ == 1) LOAD(after_, side); \
            else EXTEND(T, after_, lanes, (side) + t_ - 1, 1, LOAD) \
            UNROLL for (int l_ = 0; l_ < (lanes); l_++) totals[t_][l_] = COMBINE(totals[t_][l_], after_[l_]); \
        } \
    } while (0)
