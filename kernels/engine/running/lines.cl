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
        UNROLL for (int r = 0; r < 4; r++)
            total = COMBINE(total, COLUMN(((__global const SRC_T *)(row + r * step))[i]));
        totals[i] = total;
    }
}

// The total of the first `count` of three values.
INLINE work_t combine_first(int count, work_t a, work_t b, work_t c) {
    work_t two = COMBINE(a, b), three = COMBINE(two, c);
    return count == 0 ? IDENTITY : count == 1 ? a : count == 2 ? two : three;
}

// Finishes `count` outputs from the columns' totals in `level`, which it overwrites.
INLINE void slide_along(__global dst_t *outputs, work_t *level, work_t *partial, const work_t *nothing, int count,
                        int side, const parameters_t *parameters) {
    // `level` holds totals of `span` pixels, and `rest` those of the side % span pixels that end a window.
    const work_t *rest = nothing;
    int span = 1;
    for (; 4 * span < side + !IS_IDEMPOTENT; span *= 4) {
        long step = span * CHANNELS;
        int digit = side / span % 4, reach = IS_IDEMPOTENT ? side - 4 * span : side & -(4 * span);
        VECTORIZE(LANES) for (long i = 0; i < WHOLE_VECTORS(count + reach * CHANNELS); i++) {
            work_t a = level[i], b = level[i + step], c = level[i + 2 * step], d = level[i + 3 * step];
            if (!IS_IDEMPOTENT) partial[i] = COMBINE(combine_first(digit, a, b, c), rest[i + digit * step]);
            level[i] = COMBINE(combine_first(3, a, b, c), d);
        }
        rest = partial;
    }
    const work_t *terms[4] = {level};
    UNROLL for (int t = 1; t < 4; t++) {
        int whole = side / span, place = IS_IDEMPOTENT ? LESSER(t * span, side - span) : t * span;
        long skip = place * CHANNELS;
        terms[t] = IS_IDEMPOTENT || t < whole ? level + skip : t == whole ? rest + skip : nothing;
    }
    VECTORIZE(LANES) for (long i = 0; i < count; i++)
        outputs[i] = finish(COMBINE(combine_first(3, terms[0][i], terms[1][i], terms[2][i]), terms[3][i]), parameters);
}

__kernel void running_lines(SOURCE, OUTPUT(dst), int rows, int cols, int2 size, parameters_t parameters) {
    column_t suffixes[MAX_BLOCK + 1][PADDED_LINE] ALIGNED WITH_SPARE_LANES;
    column_t prefix[PADDED_LINE] ALIGNED WITH_SPARE_LANES;
    // Totals that no output uses may reach up to a window past a line.
    work_t level[2 * PADDED_LINE] ALIGNED WITH_SPARE_LANES;
    work_t partial[2 * PADDED_LINE] ALIGNED, nothing[2 * PADDED_LINE] ALIGNED;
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
    for (long i = 0; i < WHOLE_VECTORS(count + 2 * size.x * CHANNELS); i++) nothing[i] = level[i] = IDENTITY;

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
                add_row(suffixes[LESSER(t, block)], suffixes[LESSER(t + 1, block)], PASS_AREA(src), outside,
                        left + begin, y + t, inside);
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
