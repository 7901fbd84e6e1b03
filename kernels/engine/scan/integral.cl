// Integral images in bands of rows, so that bands run side by side. The kernel runs twice: first it leaves each band's
// own sums in a row of `bottoms`, and once those are added up downward it starts each band from the row before.
// Sums are written one row down and one column right, after the zeros.

#define PARAMETERS \
    INPUT(src), int rows, int cols, int given_channels, int band_rows, int span_cols, int spans, OUTPUT(bottoms), \
        __global sum_t *lefts, OUTPUT(dst), int is_final

#if CPU_SCHEDULE

typedef JOIN(SUM_T, 16) sums_t;
typedef struct __attribute__((packed)) { sums_t lanes; } unaligned_sums_t;
typedef struct __attribute__((packed)) { JOIN(T, 16) lanes; } unaligned_elements_t;

// Adds the running sums along a row of one channel to `above`, 16 at a time. Returns how many it did.
INLINE long add_whole_vectors(__global const T *row, __global const sum_t *above, __global sum_t *out, long cols,
                              sum_t *total) {
    sums_t carry = 0;
    long x = 0;
    for (; x + 16 <= cols; x += 16) {
        sums_t sums = JOIN(JOIN(convert_, SUM_T), 16)(((__global const unaligned_elements_t *)(row + x))->lanes);
        const sums_t zeros = 0;
        if (IS_SQUARED) sums *= sums;
        sums += (sums_t)(zeros.s0, sums.s012, sums.s3456, sums.s789abcde);
        sums += (sums_t)(zeros.s01, sums.s01, sums.s2345, sums.s6789abcd);
        sums += (sums_t)(zeros.s0123, sums.s0123, sums.s456789ab);
        sums += (sums_t)(zeros.lo, sums.lo);
        const sums_t earlier_rows = ((__global const unaligned_sums_t *)(above + x))->lanes;
        ((__global unaligned_sums_t *)(out + x))->lanes = sums + carry + earlier_rows;
        carry += sums.sf;
    }
    *total = carry.s0;
    return x;
}

// A work-item takes a band. Here `bottoms` are the columns' own sums.
__kernel void integrate(PARAMETERS) {
    const int band = get_global_id(0), top = band * band_rows, bottom = top + LESSER(band_rows, rows - top);
    const long channels = IS_PLANAR ? 1 : given_channels, length = cols * channels;
    if (!is_final) {
        if (bottom == rows) return;
        __global sum_t *sums = OUTPUT_ROW(sum_t, bottoms, band);
        for (long i = 0; i < length; i++) sums[i] = 0;
        for (int y = top; y < bottom; y++) {
            __global const T *row = INPUT_ROW(T, src, y);
            VECTORIZE(16) for (long i = 0; i < length; i++) sums[i] += term_of(row[i]);
        }
        return;
    }
    // The row above the band belongs to another work-item, so its values go in the band's own first row.
    __global sum_t *above = OUTPUT_ROW(sum_t, dst, band > 0 ? top + 1 : 0);
    for (long c = 0; c < channels; c++) {
        sum_t sum = above[c] = 0;
        for (long i = c; i < length; i += channels)
            above[i + channels] = sum += band > 0 ? OUTPUT_ROW(sum_t, bottoms, band - 1)[i] : 0;
    }
    for (int y = top; y < bottom; above = OUTPUT_ROW(sum_t, dst, ++y)) {
        __global const T *row = INPUT_ROW(T, src, y);
        __global sum_t *out = OUTPUT_ROW(sum_t, dst, y + 1);
        for (long c = 0; c < channels; c++) {
            sum_t sum = out[c] = 0;
            long i = IS_PLANAR ? add_whole_vectors(row, above + 1, out + 1, cols, &sum) : c;
            for (; i < length; i += channels) out[i + channels] = above[i + channels] + (sum += term_of(row[i]));
        }
    }
}

#else

// The rows in a band, and the pixels that an item adds up along one of them.
#define SIDE 16

INLINE void load_running_sums(sum_t *sums, __global const T *run, int length, int channels, bool has_room) {
    uint words[WORDS_FOR(T, SIDE)];
    if (IS_PLANAR && length >= SIDE + (has_room ? 0 : 3)) {
        LOAD_RUN(T, words, WORDS_FOR(T, SIDE), run);
    } else {
        UNROLL for (int i = 0; i < SIDE; i++) PUT_ELEMENT(T, words, i, i < length ? run[i * channels] : 0);
    }
    sum_t sum = 0;
    UNROLL for (int i = 0; i < SIDE; i++) sums[i] = sum += term_of(ELEMENT(T, words, i));
}

// A group takes one channel of a span of a band, in tiles with a column for each item. In a tile, items first add
// along runs of the rows, and then down the columns, which makes both the loads and the stores adjacent.
// `bottoms` and `lefts`, the rows' sums, count from the start of their own span.
__kernel void integrate(PARAMETERS) {
    // A spare cell after each run keeps the items in different banks.
    __local sum_t tile[GROUP * (SIDE + 1)], run_sums[GROUP];
    const int lane = get_local_id(0), lanes = get_local_size(0), runs = lanes / SIDE;
    const int channels = IS_PLANAR ? 1 : given_channels, channel = (uint)get_group_id(0) % channels;
    const int span = (uint)get_group_id(0) / channels % spans, band = (uint)get_group_id(0) / channels / spans;
    const int top = band * SIDE, y = top + lane / runs, run = lane % runs;
    const int begin = span * span_cols, end = begin + LESSER(span_cols, cols - begin);
    const bool has_above = is_final && band > 0;
    __global const sum_t *above = OUTPUT_ROW(sum_t, bottoms, band - has_above) + channel;
    lefts += (long)channel * (spans - 1) * rows;
    sum_t left = 0, corner = 0;
    UNROLL for (int earlier = 0; earlier < MAX_SPANS - 1; earlier++) {
        left += is_final && earlier < span && y < rows ? lefts[(long)earlier * rows + y] : 0;
        corner += has_above && earlier < span ? above[((earlier + 1) * span_cols - 1) * channels] : 0;
    }
    if (is_final && span == 0 && run == 0 && y < rows) OUTPUT_ROW(sum_t, dst, y + 1)[channel] = 0;
    if (is_final && span == 0 && band == 0 && lane == 0) OUTPUT_ROW(sum_t, dst, 0)[channel] = 0;

    for (int tile_x = begin; tile_x < end; tile_x += lanes) {
        const int run_x = tile_x + run * SIDE, x = tile_x + lane;
        sum_t sums[SIDE], sum = has_above && x < end ? above[x * channels] + corner : 0;
        __global const T *pixels = INPUT_ROW(T, src, y) + (long)run_x * channels + channel;
        load_running_sums(sums, pixels, y < rows ? end - run_x : 0, channels, y < rows - 1);
        run_sums[lane] = sums[SIDE - 1];
        barrier(CLK_LOCAL_MEM_FENCE);
        sum_t before = left;
        UNROLL for (int other = 0; other < GROUP / SIDE; other++) {
            before = other == run ? left : before;
            left += other < runs ? run_sums[lane - run + other] : 0;
        }
        UNROLL for (int i = 0; i < SIDE; i++) tile[lane * (SIDE + 1) + i] = before + sums[i];
        barrier(CLK_LOCAL_MEM_FENCE);
        __local const sum_t *column = tile + lane + lane / SIDE;
        UNROLL for (int r = 0; r < SIDE; r++) sums[r] = sum += column[r * runs * (SIDE + 1)];
        const long element = (long)x * channels + channel;
        if (x < end && is_final) {
            if (band == 0) OUTPUT_ROW(sum_t, dst, 0)[element + channels] = 0;
            __global uchar *out = (__global uchar *)(OUTPUT_ROW(sum_t, dst, top + 1) + element + channels);
            UNROLL for (int r = 0; r < SIDE; r++, out += dst_step) if (top + r < rows) *(__global sum_t *)out = sums[r];
        } else if (x < end && top + SIDE < rows) {
            OUTPUT_ROW(sum_t, bottoms, band)[element] = sum;
        }
    }
    if (!is_final && run == 0 && y < rows && span < spans - 1) lefts[(long)span * rows + y] = left;
}

#endif
