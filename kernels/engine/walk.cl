// Reads a rectangle of same-sized matrices in runs of RUN pixels, for work that gathers and writes no image.
// INPUTS lists the matrices as X(name, type, channels); with HAS_MASK, the last is `mask`. A pipeline fuses loads
// only where there is one.

#define INPUT_PARAMETERS(name, T, channels) INPUT(name) LOADED_PARAMETERS,
#define PASS_INPUT(name, T, channels) PASS(name) PASS_LOADED,
#define FIND_RUN(name, T, channels) __global const T *name##_run = INPUT_ROW(T, name, y_) + x_ * channels;
#if FUSES_LOADS
#define READ_PIXEL(name, T, channels) \
    T name##_pixel[channels]; \
    load_lane(name##_pixel, y_, x_ + i PASS_LOADED);
#else
#define READ_PIXEL(name, T, channels) \
    T name##_pixel[channels]; \
    UNROLL for (int c = 0; c < channels; c++) name##_pixel[c] = name##_run[i * channels + c];
#endif

#if HAS_MASK
#define IS_UNMASKED (mask_pixel[0] != 0)
#else
#define IS_UNMASKED true
#endif

// One worker's way through the rectangle. It depends on sizes alone, never on addresses, so neither do float sums.
typedef struct {
    int x, y, left, right, bottom;
    uint row_pixels, step_pixels, step_rows;
    long runs_left;
} walk_t;

// A CPU worker takes runs that follow each other; GPU workers take turns, so that their loads are adjacent.
INLINE walk_t start_walk(int left, int top, int right, int bottom, uint worker, uint workers) {
    uint row_runs = (GREATER(right - left, 1) + RUN - 1) / RUN;
#if CPU_SCHEDULE
    long share = ((long)row_runs * GREATER(bottom - top, 0) + workers - 1) / workers, first = worker * share;
    uint stride = 1;
#else
    uint share = 1, first = worker, stride = workers;
#endif
    return (walk_t){left + first % row_runs * RUN, top + first / row_runs, left, right, left < right ? bottom : top,
                    row_runs * RUN, stride % row_runs * RUN, stride / row_runs, share};
}

INLINE void advance(walk_t *walk) {
    uint along = walk->x - walk->left + walk->step_pixels;
    bool wraps = along >= walk->row_pixels;
    walk->x = walk->left + along - (wraps ? walk->row_pixels : 0);
    walk->y += walk->step_rows + wraps;
    walk->runs_left -= CPU_SCHEDULE;
}

#define EACH_RUN(walk) for (; walk.y < walk.bottom && walk.runs_left > 0; advance(&walk))

// EACH_PIXEL runs a statement for the run's pixels. It sees their index `i`, the arrays name_pixel, and `is_selected`,
// which is false under the mask's zeros and past the row's end. `cpu_hint` goes before the CPU's loop. The matrices'
// `rows` must be in scope.
#if CPU_SCHEDULE

#define EACH_PIXEL(walk, cpu_hint, statement) \
    { \
        long x_ = walk.x, y_ = walk.y, length_ = LESSER(walk.right - walk.x, RUN); \
        INPUTS(FIND_RUN) \
        cpu_hint for (long i = 0; i < length_; i++) { \
            INPUTS(READ_PIXEL) \
            bool is_selected = IS_UNMASKED; \
            statement; \
        } \
    }

#else

#define DECLARE_WORDS(name, T, channels) uint name##_words[WORDS_FOR(T, RUN * channels)];
#if FUSES_LOADS
#define LOAD_WHOLE(name, T, channels) LOADED_BY(PORT_LOAD, name##_words, RUN, y_, x_, length_);
#define LOAD_PART LOAD_WHOLE
#else
#define LOAD_WHOLE(name, T, channels) LOAD_RUN(T, name##_words, WORDS_FOR(T, RUN * channels), name##_run);
#define LOAD_PART(name, T, channels) \
    UNROLL for (int e = 0; e < RUN * channels; e++) \
        PUT_ELEMENT(T, name##_words, e, name##_run[LESSER(e, length_ * channels - 1)]);
#endif
#define UNPACK_PIXEL(name, T, channels) \
    T name##_pixel[channels]; \
    UNROLL for (int c = 0; c < channels; c++) name##_pixel[c] = ELEMENT(T, name##_words, i * channels + c);

// An unaligned load reads a little past its run, which the last row may have no room for.
#define EACH_PIXEL(walk, cpu_hint, statement) \
    { \
        long x_ = walk.x, y_ = walk.y; \
        int length_ = walk.right - walk.x; \
        INPUTS(FIND_RUN) \
        INPUTS(DECLARE_WORDS) \
        if (length_ >= RUN + (walk.y == rows - 1 ? 3 : 0)) { \
            INPUTS(LOAD_WHOLE) \
            UNROLL for (int i = 0; i < RUN; i++) { \
                INPUTS(UNPACK_PIXEL) \
                bool is_selected = IS_UNMASKED; \
                statement; \
            } \
        } else { \
            INPUTS(LOAD_PART) \
            UNROLL for (int i = 0; i < RUN; i++) { \
                INPUTS(UNPACK_PIXEL) \
                bool is_selected = i < length_ && IS_UNMASKED; \
                statement; \
            } \
        } \
    }

#endif
