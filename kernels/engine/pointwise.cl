// The schedules of the pointwise engine. INPUTS and OUTPUTS list the matrices as X(name, type, channels), and
// APPLY_FORMULA fills the outputs' name_pixel arrays from the inputs'.

// The numbers travel as one struct, since each parameter adds to the cost of a launch.
#define PLACE_FIELDS(name, T, channels) long name##_step, name##_offset;
typedef struct {
    INPUTS(PLACE_FIELDS)
    OUTPUTS(PLACE_FIELDS)
    long rows, cols, span_x, span_y;
} layout_t;

#define INPUT_POINTER(name, T, channels) __global const uchar *name,
#define OUTPUT_POINTER(name, T, channels) __global uchar *name,
#define PARAMETERS INPUTS(INPUT_POINTER) OUTPUTS(OUTPUT_POINTER) layout_t layout CONSTANTS
#define UNPACK_PLACE(name, T, channels) long name##_step = layout.name##_step, name##_offset = layout.name##_offset;
#define UNPACK_LAYOUT INPUTS(UNPACK_PLACE) OUTPUTS(UNPACK_PLACE) int rows = layout.rows, cols = layout.cols;

#define FIND_INPUT(name, T, channels) __global const T *name##_run = INPUT_ROW(T, name, input_y) + input_x * channels;
#define FIND_OUTPUT(name, T, channels) __global T *name##_run = OUTPUT_ROW(T, name, y) + x * channels;
#define DECLARE_PIXEL(name, T, channels) T name##_pixel[channels];
#define EACH_CHANNEL(channels) UNROLL for (int c = 0; c < channels; c++)
// Where the inputs' run of `length` pixels starts, and which of its pixels gives output `i`.
#define INPUT_X(length) (MIRRORS_COLUMNS ? cols - x - (length) : x)
#define INPUT_Y (MIRRORS_ROWS ? rows - 1 - y : y)
#define INPUT_PIXEL(i, length) (MIRRORS_COLUMNS ? (length) - 1 - (i) : (i))

#if CPU_SCHEDULE || IS_WIDE

#define READ_PIXEL(name, T, channels) \
    EACH_CHANNEL(channels) name##_pixel[c] = name##_run[INPUT_PIXEL(i, length) * channels + c];
#define WRITE_PIXEL(name, T, channels) EACH_CHANNEL(channels) name##_run[i * channels + c] = name##_pixel[c];

// RowLoop: a work-item walks span_x pixels of span_y rows in a plain loop. On a GPU it serves pixels too wide for
// the registers, one to a work-item.
__kernel void pointwise(PARAMETERS) {
    UNPACK_LAYOUT
    long x = get_global_id(0) * layout.span_x, top = get_global_id(1) * layout.span_y;
    long length = LESSER(layout.span_x, cols - x), bottom = LESSER(top + layout.span_y, (long)rows);
    for (long y = top; y < bottom; y++) {
        long input_x = INPUT_X(length), input_y = INPUT_Y;
        INPUTS(FIND_INPUT)
        OUTPUTS(FIND_OUTPUT)
        VECTORIZE(RUN) for (long i = 0; i < length; i++) {
            INPUTS(DECLARE_PIXEL)
            OUTPUTS(DECLARE_PIXEL)
            INPUTS(READ_PIXEL)
            APPLY_FORMULA
            OUTPUTS(WRITE_PIXEL)
        }
    }
}

#else

#define DECLARE_WORDS(name, T, channels) uint name##_words[WORDS_FOR(T, RUN * channels)];
// Beside a wide output, the run of a narrow input such as a mask may be less than whole words.
#define LOAD_WHOLE(name, T, channels) \
    if (RUN * channels * sizeof(T) % 4 == 0) LOAD_RUN(T, name##_words, WORDS_FOR(T, RUN * channels), name##_run); \
    else UNROLL for (int e = 0; e < RUN * channels; e++) PUT_ELEMENT(T, name##_words, e, name##_run[e]);
#define LOAD_PART(name, T, channels) \
    UNROLL for (int e = 0; e < RUN * channels; e++) \
        PUT_ELEMENT(T, name##_words, e, (uint)(input_x + e / channels) < cols ? name##_run[e] : 0);
#define READ_PIXEL(name, T, channels) \
    EACH_CHANNEL(channels) name##_pixel[c] = ELEMENT(T, name##_words, INPUT_PIXEL(i, RUN) * channels + c);
#define WRITE_PIXEL(name, T, channels) \
    EACH_CHANNEL(channels) PUT_ELEMENT(T, name##_words, i * channels + c, name##_pixel[c]);
#define STORE(name, T, channels) \
    STORE_ELEMENTS(T, name##_words, RUN * channels, name##_run, begin * channels, end * channels);

// How many pixels before `row` the previous aligned run of the first output starts. A pixel's size is a power of two
// times an odd number, and modulo 16 an odd number's cube is its inverse.
INLINE int pixels_past_alignment(__global const uchar *row) {
    const uint unit = LEAD_PIXEL_BYTES & -LEAD_PIXEL_BYTES, odd = LEAD_PIXEL_BYTES / unit;
    return misalignment(row, 16) / unit * (odd * odd * odd) % LESSER(RUN, GREATER(16 / unit, 1));
}

// WordRun: a work-item takes RUN pixels as whole words, placed so that the first output's stores are aligned.
__kernel void pointwise(PARAMETERS) {
    UNPACK_LAYOUT
    int y = get_global_id(1);
    if (y >= rows) return;
    int x = (int)get_global_id(0) * RUN - pixels_past_alignment(OUTPUT_ROW(uchar, out0, y));
    if (x >= cols) return;
    int begin = GREATER(-x, 0), end = LESSER(cols - x, RUN), input_x = INPUT_X(RUN), input_y = INPUT_Y;
    INPUTS(FIND_INPUT)
    OUTPUTS(FIND_OUTPUT)
    INPUTS(DECLARE_WORDS)
    OUTPUTS(DECLARE_WORDS)
    // An unaligned load reads a little past its run, which the last row has no room for.
    if (input_x >= 0 && input_x + RUN + (input_y == rows - 1 ? 3 : 0) <= cols) {
        INPUTS(LOAD_WHOLE)
    } else {
        INPUTS(LOAD_PART)
    }
    UNROLL for (int i = 0; i < RUN; i++) {
        INPUTS(DECLARE_PIXEL)
        OUTPUTS(DECLARE_PIXEL)
        INPUTS(READ_PIXEL)
        APPLY_FORMULA
        OUTPUTS(WRITE_PIXEL)
    }
    OUTPUTS(STORE)
}

#endif
