// The parameters of the sampling engine's kernels, and their loads of one row of a square.

typedef struct {
    pixel_t values[4];
} outside_t;

// `transparency` holds whether the border is transparent, and whether `old` then shows through it.
#define SURROUNDINGS AREA(src), int channels, outside_t outside, int2 transparency, INPUT(old)
#define PASS_SURROUNDINGS PASS_AREA(src), channels, outside, transparency, PASS(old)
// `band` is the rows of a work-group.
#define KERNEL_PARAMETERS SURROUNDINGS, OUTPUT(dst) STORED_PARAMETERS, int rows, int cols, int band, PARAMETERS

#define EACH_TERM UNROLL for (int t = 0; t < TERMS; t++)

#if CHANNELS

#define PIXEL_BYTES (CHANNELS * (int)sizeof(pixel_t))
#define ROW_ELEMENTS (TAPS * CHANNELS)
#define ROW_WORDS WORDS_FOR(PIXEL_T, ROW_ELEMENTS)
// How far past a square's row its words may reach.
#define OVERREAD_BYTES (sizeof(pixel_t) < 4 ? 7 : 0)

// Pixels are found by offsets from an aligned `base`. They are 32-bit where the buffer allows.
#define DECLARE_BASE \
    __global const uchar *base = src - misalignment(src, 4); \
    offset_t origin = src_offset + misalignment(src, 4);

#define EACH_ROW_ELEMENT(e) UNROLL for (int e = 0; e < ROW_ELEMENTS; e++)
// Where element e of a row goes, so that each channel's taps lie together.
#define BY_CHANNEL(e) (e % CHANNELS * TAPS + e / CHANNELS)

INLINE void unpack_row(const uint *words, pixel_t *taps) {
    EACH_ROW_ELEMENT(e) taps[BY_CHANNEL(e)] = ELEMENT(PIXEL_T, words, e);
}

#if FUSES_LOADS
// The row of a square that starts at pixel x of row y, from the chain. PUT stores `value` as its element e.
#define LOAD_CHAINED_ROW(y, x, PUT) \
    UNROLL for (int tap = 0; tap < TAPS; tap++) { \
        pixel_t lane[CHANNELS]; \
        load_lane(lane, y, (x) + tap PASS_LOADED); \
        UNROLL for (int e = tap * CHANNELS; e < (tap + 1) * CHANNELS; e++) { \
            pixel_t value = lane[e % CHANNELS]; \
            PUT; \
        } \
    }
#define LOAD_ROW(taps, offset, y, x) LOAD_CHAINED_ROW(y, x, (taps)[BY_CHANNEL(e)] = value)
#define GATHER_ROW(row, address, y, x) LOAD_CHAINED_ROW(y, x, PUT_ELEMENT(PIXEL_T, (row).words, e, value))
#else
#define LOAD_ROW(taps, offset, y, x) load_row(base, offset, taps);
#define GATHER_ROW(row, address, y, x) (row) = *(__global const packed_row_t *)(address);
#endif

// Writes pixel x of row y, whose channel c is VALUE.
#if FUSES_STORES
#define STORE_PIXEL(y, x, VALUE) \
    { \
        pixel_t lane[CHANNELS]; \
        UNROLL for (int c = 0; c < CHANNELS; c++) lane[c] = VALUE; \
        store_lane(lane, y, x PASS_STORED); \
    }
#else
#define STORE_PIXEL(y, x, VALUE) \
    UNROLL for (int c = 0; c < CHANNELS; c++) OUTPUT_ROW(pixel_t, dst, y)[(x) * CHANNELS + c] = VALUE;
#endif

#if CPU_SCHEDULE

#define LANES 16

// A CPU copies rows side by side with plain moves, which is faster than its gather instructions.
typedef struct __attribute__((packed)) {
    uint words[ROW_WORDS];
} packed_row_t;

INLINE void unpack_gathered(const packed_row_t *gathered, pixel_t *taps) {
    uint words[ROW_WORDS];
    UNROLL for (int w = 0; w < ROW_WORDS; w++) words[w] = gathered->words[w];
    unpack_row(words, taps);
}

#define DECLARE_COLUMN(i) \
    int column[TERMS]; \
    EACH_TERM column[t] = columns[t][i];

// The work-item's pixels, and the terms of their columns.
#define DECLARE_LINE \
    int left = get_global_id(0) * LINE_PIXELS, length = LESSER(LINE_PIXELS, cols - left); \
    int top = get_global_id(1) * band, bottom = LESSER(top + band, rows), columns[TERMS][LINE_PIXELS]; \
    for (int i = 0; i < length; i++) { \
        int column[TERMS]; \
        column_terms(left + i, PASSED, column); \
        EACH_TERM columns[t][i] = column[t]; \
    }

#else

// Narrow elements come as words: a slanted row of squares touches many cache lines, and each load pays for them all.
INLINE void load_row(__global const uchar *base, offset_t offset, pixel_t *taps) {
    if (sizeof(pixel_t) >= 4 || ROW_ELEMENTS <= 2) {
        EACH_ROW_ELEMENT(e) taps[BY_CHANNEL(e)] = ((__global const pixel_t *)(base + offset))[e];
        return;
    }
    __global const uint *first = (__global const uint *)base + (offset >> 2);
    uint words[ROW_WORDS];
    UNROLL for (int w = 0; w < ROW_WORDS; w++) words[w] = word_between(first[w], first[w + 1], 8 * (uint)offset);
    unpack_row(words, taps);
}

// The group's pixels, the terms of the work-item's column, and those of every row. Past the output's edge a work-item
// repeats the last pixel, which is cheaper than a test for each.
#define DECLARE_TILE \
    __local int shared_terms[TILE_ROWS][TERMS] __attribute__((aligned(16))); \
    int item = get_local_id(0), left = get_group_id(0) * TILE_COLS, top = get_group_id(1) * band; \
    int x = LESSER(left + item, cols - 1), width = LESSER(cols - left, TILE_COLS), height = LESSER(rows - top, band); \
    int column[TERMS]; \
    column_terms(x, PASSED, column); \
    if (item < band) { \
        int row[TERMS]; \
        row_terms(LESSER(top + item, rows - 1), PASSED, row); \
        EACH_TERM shared_terms[item][t] = row[t]; \
    } \
    barrier(CLK_LOCAL_MEM_FENCE);

#define DECLARE_ROW(r) \
    int row[TERMS], y = LESSER(top + (r), rows - 1); \
    EACH_TERM row[t] = shared_terms[r][t];

#endif
#endif
