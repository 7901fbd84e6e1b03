// The separable engine for any number of taps and channels. `columns` holds the column pass of the area's columns from
// `first_column` on. A work-item takes LINE_ELEMENTS elements of one row, a tap at a time.

#define TAPS(name) __global const work_t *name, int name##_count, int name##_skipped
#define PARAMETERS \
    AREA(src), int2 first, SRC_T outside, OUTPUT(columns), int first_column, OUTPUT(dst), int rows, int width, \
        work_t delta, TAPS(taps), TAPS(column_taps)

#if CPU_SCHEDULE
#define EACH_ELEMENT VECTORIZE(16) for (long i = 0; i < length; i++)
#else
#define EACH_ELEMENT UNROLL for (int i = 0; i < LINE_ELEMENTS; i++) if (i < length)
#endif

#define ADD_TAP(VALUE) \
    if (t == 0) { \
        EACH_ELEMENT totals[i] = first_term(VALUE, tap); \
    } else { \
        EACH_ELEMENT totals[i] = next_term(totals[i], VALUE, tap); \
    }

__kernel void filter_columns(PARAMETERS) {
    int x = get_global_id(0) * LINE_ELEMENTS, y = get_global_id(1), length = LESSER(LINE_ELEMENTS, width - x);
    if (length <= 0 || y >= rows) return;
    work_t totals[LINE_ELEMENTS];
    for (int t = 0; t < taps_count; t++) {
        if (t == taps_skipped) continue;
        work_t tap = taps[t];
        int row = border_index(first.y + y + t, src_rows, src_border);
        if (row < 0) {
            ADD_TAP(TO_WORK(outside))
        } else {
            __global const SRC_T *source = INPUT_ROW(SRC_T, src, row) + first_column * CHANNELS + x;
            ADD_TAP(TO_WORK(source[i]))
        }
    }
    EACH_ELEMENT OUTPUT_ROW(work_t, dst, y)[x + i] = totals[i];
}

INLINE work_t total_or(__global const work_t *line, int element, work_t otherwise) {
    return element < 0 ? otherwise : line[element];
}

__kernel void filter_rows(PARAMETERS) {
    int x = get_global_id(0) * LINE_ELEMENTS, y = get_global_id(1), length = LESSER(LINE_ELEMENTS, width - x);
    if (length <= 0 || y >= rows) return;
    __global const work_t *line = INPUT_ROW(work_t, columns, y) - first_column * CHANNELS;
    int left = first.x * CHANNELS + x, limit = src_cols * CHANNELS - length;
    // The column pass of a column beyond a constant border.
    work_t beyond = first_term(TO_WORK(outside), column_taps[0]);
    if (src_border == BORDER_CONSTANT && (left < 0 || left + (taps_count - 1) * CHANNELS > limit))
        for (int t = 1; t < column_taps_count; t++)
            if (t != column_taps_skipped) beyond = next_term(beyond, TO_WORK(outside), column_taps[t]);
    work_t totals[LINE_ELEMENTS];
    for (int t = 0; t < taps_count; t++, left += CHANNELS) {
        if (t == taps_skipped) continue;
        work_t tap = taps[t];
        if (left >= 0 && left <= limit) {
            ADD_TAP(line[left + i])
        } else {
            ADD_TAP(total_or(line, border_element(left + i, src_cols, CHANNELS, src_border), beyond))
        }
    }
    EACH_ELEMENT OUTPUT_ROW(DST_T, dst, y)[x + i] = finish(totals[i], delta);
}
