// Fills totals[block][lanes] for `block` consecutive windows of length `side`, which is at least `block`.
// LOAD(values, t) gives `lanes` totals at place t. `middle` comes with the places from `block` up to `rest`.
#define SLIDE(totals, block, lanes, side, middle, rest, LOAD) \
    do { \
        work_t values_[lanes], after_[lanes]; \
        PRAGMA(unroll 8) for (int t_ = (rest); t_ < (side); t_++) { \
            LOAD(values_, t_); \
            UNROLL for (int l_ = 0; l_ < (lanes); l_++) middle[l_] = COMBINE(middle[l_], values_[l_]); \
        } \
        UNROLL for (int t_ = (block) - 1; t_ >= 0; t_--) { \
            LOAD(values_, t_); \
            UNROLL for (int l_ = 0; l_ < (lanes); l_++) totals[t_][l_] = middle[l_] = COMBINE(middle[l_], values_[l_]); \
        } \
        UNROLL for (int t_ = 1; t_ < (block); t_++) { \
            LOAD(values_, (side) + t_ - 1); \
            UNROLL for (int l_ = 0; l_ < (lanes); l_++) { \
                after_[l_] = t_ == 1 ? values_[l_] : COMBINE(after_[l_], values_[l_]); \
                totals[t_][l_] = COMBINE(totals[t_][l_], after_[l_]); \
            } \
        } \
    } while (0)
