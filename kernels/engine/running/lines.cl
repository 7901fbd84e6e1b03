// The CPU schedule. A work-item slides whole lines down a band. Along a row, a running total would not vectorise, so
// totals of 4, 16, 64... pixels are built from one another instead.

typedef COLUMN_T column_t;

#define COLUMN_LANES (int)(64 / sizeof(column_t))
#define MAX_BLOCK (int)(32 / sizeof(column_t))
#define PADDED_LINE (LINE_ELEMENTS + 64)
#define ALIGNED __attribute__((aligned(64)))
#define COLUMN(value) ((column_t)LIFT(TO_WORK(value)))

// to = from, combined with `count` elements of row y of the area from `left` on.
INLINE void add_row(column_t *to, const column_t *from, AREA(src), outside_t outside, int left, int y, int count) {
    int row = border_index(y, src_rows, src_border);
    if (row >= 0) {
        __global const SRC_T *elements = INPUT_ROW(SRC_T, src, row) + left;
        VECTORIZE(COLUMN_LANES) for (long i = 0; i < count; i++) to[i] = COMBINE(from[i], COLUMN(elements[i]));
    } else {
        column_t pixel[CHANNELS];
        UNROLL for (int c = 0; c < CHANNELS; c++) pixel[c] = COLUMN(outside_element(outside, c, CHANNELS));
        for (long i = 0; i < count; i += CHANNELS)
            UNROLL for (int c = 0; c < CHANNELS; c++) to[i + c] = COMBINE(from[i + c], pixel[c]);
    }
}

// The same for four rows inside the area, which share the loads and stores of the totals.
INLINE void add_four_rows(column_t *totals, __global const uchar *row, long step, int count) {
    VECTORIZE(COLUMN_LANES) for (long i = 0; i < count; i++) {
        column_t total = totals[i];
        UNROLL for (int r = 0; r < 4; r++) total = COMBINE(total, COLUMN(((__global const SRC_T *)(row + r * step))[i]));
        totals[i] = total;
    }
}

INLINE work_t combine_four(const work_t *a, const work_t *b, const work_t *c, const work_t *d, long i) {
    work_t ab = COMBINE(a[i], b[i]), cd = COMBINE(c[i], d[i]);
    return COMBINE(ab, cd);
}

// Finishes `count` outputs from the columns' totals in `level`, which it overwrites.
INLINE void slide_along(__global dst_t *outputs, work_t *level, work_t *partial, const work_t *nothing, int count,
                        int side, const parameters_t *parameters) {
    // `level` holds totals of `span` pixels, and `so_far` those of the first `done` pixels of each window.
    const work_t *so_far = nothing, *terms[3];
    int span = 1, done = 0;
    for (;; span *= 4) {
        long step = span * CHANNELS;
        int digit = side / span % 4;
        UNROLL for (int t = 0; t < 3; t++) terms[t] = t < digit ? level + done * CHANNELS + t * step : nothing;
        if (4 * span >= side + !IS_IDEMPOTENT) break;
        if (!IS_IDEMPOTENT && digit > 0) {
            VECTORIZE(LANES) for (long i = 0; i < WHOLE_VECTORS(count); i++)
                partial[i] = combine_four(so_far, terms[0], terms[1], terms[2], i);
            so_far = partial, done += digit * span;
        }
        VECTORIZE(LANES) for (long i = 0; i < WHOLE_VECTORS(count + (side - 4 * span) * CHANNELS); i++)
            level[i] = combine_four(level, level + step, level + 2 * step, level + 3 * step, i);
    }
    if (IS_IDEMPOTENT) {
        so_far = level;
        UNROLL for (int t = 0; t < 3; t++) terms[t] = level + LESSER((t + 1) * span, side - span) * CHANNELS;
    }
    VECTORIZE(LANES) for (long i = 0; i < count; i++)
        outputs[i] = finish(combine_four(so_far, terms[0], terms[1], terms[2], i), parameters);
}

__kernel void running_lines(SOURCE, OUTPUT(dst), int rows, int cols, int2 size, parameters_t parameters) {
    column_t suffixes[MAX_BLOCK + 1][PADDED_LINE] ALIGNED, prefix[PADDED_LINE] ALIGNED;
    work_t level[PADDED_LINE] ALIGNED, partial[PADDED_LINE] ALIGNED, nothing[PADDED_LINE] ALIGNED;
    int segment = (cols + get_global_size(0) - 1) / get_global_size(0), x = get_global_id(0) * segment;
    int band = (rows + get_global_size(1) - 1) / get_global_size(1), band_top = get_global_id(1) * band;
    int count = LESSER(segment, cols - x) * CHANNELS, length = count + (size.x - 1) * CHANNELS;
    // The part of the line that lies inside the area's columns.
    int left = (first.x + x) * CHANNELS, begin = GREATER(-left, 0), end = LESSER(src_cols * CHANNELS - left, length);
    int inside = end - begin, bottom = LESSER(band_top + band, rows);
    // Where in the line each element beyond the area finds its total, if it does.
    short twins[LINE_ELEMENTS];
    work_t beyond[LINE_ELEMENTS];
    for (int rest = 0; rest < length - inside; rest++) {
        int i = rest < begin ? rest : rest + inside, twin = border_element(left + i, src_cols, CHANNELS, src_border);
        twins[rest] = twin >= left + begin && twin < left + end ? twin - left : -1;
        beyond[rest] = outside_element(outside, left + i, CHANNELS);
    }
    for (long i = 0; i < WHOLE_VECTORS(count); i++) nothing[i] = IDENTITY;

    for (int top = band_top, block; top < bottom; top += block) {
        block = LESSER(LESSER(size.y, MAX_BLOCK), bottom - top);
        int y = first.y + top;
        for (long i = 0; i < inside; i++) prefix[i] = suffixes[block][i] = (column_t)IDENTITY;
        for (int t = size.y - 1; t >= 0; t--) {
            if (t - 3 >= block && y + t - 3 >= 0 && y + t < src_rows) {
                t -= 3;
                add_four_rows(suffixes[block], (__global const uchar *)(INPUT_ROW(SRC_T, src, y + t) + left + begin),
                              src_step, inside);
            } else {
                add_row(suffixes[LESSER(t, block)], suffixes[LESSER(t + 1, block)], PASS_AREA(src), outside, left + begin,
                        y + t, inside);
            }
        }
        for (int r = 0; r < block; r++) {
            if (r > 0) add_row(prefix, prefix, PASS_AREA(src), outside, left + begin, y + size.y + r - 1, inside);
            VECTORIZE(LANES) for (long i = 0; i < WHOLE_VECTORS(inside); i++)
                level[begin + i] = (column_t)COMBINE(suffixes[r][i], prefix[i]);
            if (src_border == BORDER_CONSTANT) {
                for (long i = 0; i < begin; i++) level[i] = beyond[i];
                for (long i = end; i < length; i++) level[i] = beyond[i - inside];
            } else {
                for (int rest = 0; rest < length - inside; rest++) {
                    int i = rest < begin ? rest : rest + inside;
                    work_t total = twins[rest] >= 0 ? level[twins[rest]] : IDENTITY;
                    for (int t = 0; twins[rest] < 0 && t < size.y; t++) {
                        column_t value = COLUMN(fetch(PASS_AREA(src), outside, CHANNELS, left + i, y + r + t));
                        total = COMBINE(total, (work_t)value);
                    }
                    level[i] = total;
                }
            }
            slide_along(OUTPUT_ROW(DST_T, dst, top + r) + x * CHANNELS, level, partial, nothing, count, size.x,
                        &parameters);
        }
    }
}
