// Integral images in bands of rows, so that bands run side by side. The kernel runs twice: first it leaves each band's
// own sums in a row of `bottoms`, and once those are added up downward it starts each band from the row before.
// Sums are written one row down and one column right, after the zeros. CHANNELS is 0 for more than four.

#define PARAMETERS \
    INPUT(src), int rows, int cols, int given_channels, int band_rows, int span_cols, int spans, OUTPUT(bottoms), \
        __global sum_t *lefts, OUTPUT(dst), int is_final

#define SIDE_BY_SIDE GREATER(CHANNELS, 1)

#if CPU_SCHEDULE

typedef JOIN(SUM_T, 16) sums_t;

typedef union {
    sums_t lanes;
    sum_t each[16];
} shuffled_t;

// The elements in the whole pixels that a vector holds.
#define WHOLE (16 / SIDE_BY_SIDE * SIDE_BY_SIDE)
// Sets each lane of `to` to the lane `source` of `from`, or to `zero` if that is negative.
#define SHUFFLE(to, from, source) \
    UNROLL for (int lane = 0; lane < 16; lane++) to.each[lane] = (source) < 0 ? zero : from.each[GREATER(source, 0)]

// Adds the running sums along a row to `above`, a vector at a time. Returns how many elements it did.
INLINE long add_whole_vectors(__global const T *row, __global const sum_t *above, __global sum_t *out, long length,
                              sum_t *totals) {
    // Seeing zeros, LLVM shifts with x86's expand, which on some CPUs waits for the round before.
    const sum_t zero = opaque(0);
    shuffled_t carry = {(sums_t)0}, sums, moved;
    long i = 0;
    for (; i + 16 <= length; i += WHOLE) {
        sums.lanes = JOIN(JOIN(convert_, SUM_T), 16)(UNALIGNED_AT(JOIN(T, 16), row + i));
        if (IS_SQUARED) sums.lanes *= sums.lanes;
        UNROLL for (int round = 0; round < 4; round++) {
            SHUFFLE(moved, sums, lane - (SIDE_BY_SIDE << round));
            if (SIDE_BY_SIDE << round < 16) sums.lanes += moved.lanes;
        }
        SHUFFLE(moved, sums, WHOLE - SIDE_BY_SIDE + lane % SIDE_BY_SIDE);
        sums.lanes += carry.lanes, carry.lanes += moved.lanes;
        // `out` may be `above`, so a spare lane must stay as it is.
        if (WHOLE < 16) sums.lanes.sf = zero;
        sums.lanes += UNALIGNED_AT(sums_t, above + i);
        UNALIGNED_AT(sums_t, out + i) = sums.lanes;
    }
    UNROLL for (int c = 0; c < SIDE_BY_SIDE; c++) totals[c] = carry.each[c];
    return i;
}

// A work-item takes a band. Here `bottoms` are the columns' own sums.
__kernel void integrate(PARAMETERS) {
    const int band = get_global_id(0), top = band * band_rows, bottom = top + LESSER(band_rows, rows - top);
    const long channels = CHANNELS ? CHANNELS : given_channels, length = cols * channels;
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
        // Up to four channels go side by side.
        for (long first = 0; first < channels; first += SIDE_BY_SIDE) {
            sum_t sums[SIDE_BY_SIDE];
            UNROLL for (int c = 0; c < SIDE_BY_SIDE; c++) sums[c] = out[first + c] = 0;
            long i = CHANNELS ? add_whole_vectors(row, above + CHANNELS, out + CHANNELS, length, sums) : first;
            for (; i < length; i += channels) {
                UNROLL for (int c = 0; c < SIDE_BY_SIDE; c++)
                    out[i + channels + c] = above[i + channels + c] + (sums[c] += term_of(row[i + c]));
            }
        }
    }
}

#else

// A cell of the local arrays, in which the channels lie side by side.
#define OWN(index) ((index) * SIDE_BY_SIDE + plane)
// The rows in a band, and the pixels that an item adds up along one of them.
#define SIDE 16

INLINE void load_running_sums(sum_t *sums, __global const T *run, int length, int channels, bool has_room) {
    uint words[WORDS_FOR(T, SIDE)];
    if (CHANNELS == 1 && length >= SIDE + (has_room ? 0 : 3)) {
        LOAD_RUN(T, words, WORDS_FOR(T, SIDE), run);
    } else {
        UNROLL for (int i = 0; i < SIDE; i++) PUT_ELEMENT(T, words, i, i < length ? run[i * channels] : 0);
    }
    sum_t sum = 0;
    UNROLL for (int i = 0; i < SIDE; i++) sums[i] = sum += term_of(ELEMENT(T, words, i));
}

// A group takes a span of a band, in tiles with a column of one channel for each item. In a tile, items first add
// along runs of the rows, and then down the columns, which makes both the loads and the stores adjacent. With over
// four channels, a group has only one.
// `bottoms` and `lefts`, the rows' sums, count from the start of their own span.
__kernel void integrate(PARAMETERS) {
    // A spare cell after each run keeps the items in different banks.
    __local sum_t tile[GROUP * (SIDE + 1)], run_sums[GROUP];
    const int lane = (uint)get_local_id(0) / SIDE_BY_SIDE, plane = (uint)get_local_id(0) % SIDE_BY_SIDE;
    const int lanes = (uint)get_local_size(0) / SIDE_BY_SIDE, runs = lanes / SIDE;
    const int channels = CHANNELS ? CHANNELS : given_channels, sets = channels / SIDE_BY_SIDE;
    const int channel = (uint)get_group_id(0) % sets + plane;
    const int span = (uint)get_group_id(0) / sets % spans, band = (uint)get_group_id(0) / sets / spans;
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
        run_sums[OWN(lane)] = sums[SIDE - 1];
        barrier(CLK_LOCAL_MEM_FENCE);
        sum_t before = left;
        UNROLL for (int other = 0; other < GROUP / SIDE / SIDE_BY_SIDE; other++) {
            before = other == run ? left : before;
            left += other < runs ? run_sums[OWN(lane - run + other)] : 0;
        }
        UNROLL for (int i = 0; i < SIDE; i++) tile[OWN(lane * (SIDE + 1) + i)] = before + sums[i];
        barrier(CLK_LOCAL_MEM_FENCE);
        __local const sum_t *column = tile + OWN(lane + lane / SIDE);
        UNROLL for (int r = 0; r < SIDE; r++) sums[r] = sum += column[r * runs * (SIDE + 1) * SIDE_BY_SIDE];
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
