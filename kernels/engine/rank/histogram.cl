// The median of a large square of bytes, with a replicated border.

#define PARAMETERS INPUT(src), OUTPUT(dst), int rows, int cols, int channels, int side
#define SOURCE_ROW(y) INPUT_ROW(uchar, src, CLAMPED(y, 0, rows - 1))

#ifdef ITEMS

// Loads come in batches, since the latency of one after another would rule the time.
#define PIXEL_BATCH 6
#define BIN_BATCH 8

// Moves `level` to the bin that holds the median, given the count of the values below it.
INLINE void follow_median(__local const COUNT_T *counts, int rank, int *level, int *below) {
    // One loop serves both directions, so that neighbours who go opposite ways do not wait for each other in turn.
    bool falls = *below > rank;
    int direction = falls ? -1 : 1, bin = *level - falls, spare = falls ? *below - rank - 1 : rank - *below;
    for (int passed = BIN_BATCH; passed == BIN_BATCH; bin += passed * direction) {
        int left = spare;
        passed = 0;
        UNROLL for (int b = 0; b < BIN_BATCH; b++) {
            left -= counts[((bin + b * direction) & 255) * ITEMS];
            passed += left >= 0;
            spare = left >= 0 ? left : spare;
        }
    }
    *level = bin;
    *below = falls ? rank + spare + 1 - counts[bin * ITEMS] : rank - spare;
}

// A work-item slides one window down a band, in time linear in its side. Its histogram is in local memory.
__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void median(PARAMETERS) {
    __local COUNT_T histograms[256 * ITEMS];
    int item = get_local_id(0), x = get_global_id(0), radius = side / 2;
    if (x >= cols * channels) return;
    // Items that run together keep their counts in different banks, whichever bins they touch.
    __local COUNT_T *counts = histograms + (ITEMS > 32 ? item % 32 * (ITEMS / 32) + item / 32 : item);
    int band = (rows + get_global_size(1) - 1) / get_global_size(1), top = get_global_id(1) * band;
    int leftmost = x % channels, rightmost = leftmost + (cols - 1) * channels, left = x - radius * channels;
    PRAGMA(unroll 16) for (int bin = 0; bin < 256; bin++) counts[bin * ITEMS] = 0;
    int level = SOURCE_ROW(top)[x], below = 0;
    for (int y = top - 2 * radius; y < LESSER(top + band, rows); y++) {
        __global const uchar *leaving = SOURCE_ROW(y - radius - 1), *entering = SOURCE_ROW(y + radius);
        for (int done = 0; done < side; done += PIXEL_BATCH) {
            int old[PIXEL_BATCH], fresh[PIXEL_BATCH];
            UNROLL for (int t = 0; t < PIXEL_BATCH; t++) {
                uint column = CLAMPED(left + (done + t) * channels, leftmost, rightmost);
                fresh[t] = entering[column];
                old[t] = y > top ? leaving[column] : 0;
            }
            if (y > top) {
                UNROLL for (int t = 0; t < PIXEL_BATCH; t++) {
                    if (done + t < side && old[t] != fresh[t]) {
                        COUNT_T fewer = counts[old[t] * ITEMS] - 1, more = counts[fresh[t] * ITEMS] + 1;
                        counts[old[t] * ITEMS] = fewer, counts[fresh[t] * ITEMS] = more;
                        below += ((old[t] - level) >> 31) - ((fresh[t] - level) >> 31);
                    }
                }
            } else {
                UNROLL for (int t = 0; t < PIXEL_BATCH; t++)
                    if (done + t < side) counts[fresh[t] * ITEMS]++, below += fresh[t] < level;
            }
        }
        if (y >= top) {
            follow_median(counts, side * side / 2, &level, &below);
            OUTPUT_ROW(uchar, dst, y)[x] = level;
        }
    }
}

#else

#define FOR_BINS VECTORIZE(64) PRAGMA(clang loop unroll_count(4)) for (int bin = 0; bin < 256; bin++)

// A work-item keeps a cumulative histogram for each column of a strip in one channel, and adds them up across. The
// median is then the number of bins that hold under half of the window. The time does not depend on the side.
__kernel void median(PARAMETERS) {
    uchar columns[STRIP_PIXELS + MAX_SIDE][256] __attribute__((aligned(64)));
    COUNT_T window[256] __attribute__((aligned(64)));
    // From steps + 256 - value on, this is the cumulative histogram of one value.
    uchar steps[512];
    int channel = get_global_id(0) % channels, left = get_global_id(0) / channels * STRIP_PIXELS, radius = side / 2;
    int band = (rows + get_global_size(1) - 1) / get_global_size(1), top = get_global_id(1) * band;
    int count = LESSER(STRIP_PIXELS, cols - left), length = count + side - 1;
    COUNT_T rank = side * side / 2;
    for (int i = 0; i < 512; i++) steps[i] = i >= 256;
    for (int i = 0; i <= length; i++) {
        FOR_BINS columns[i][bin] = 0;
        int x = CLAMPED(left + i - 1 - radius, 0, cols - 1) * channels + channel;
        // Column 0 stays empty, to be the one that leaves the first window.
        for (int y = top - radius - 1; i > 0 && y < top + radius; y++) {
            const uchar *step = steps + 256 - SOURCE_ROW(y)[x];
            FOR_BINS columns[i][bin] += step[bin];
        }
    }
    for (int y = top; y < LESSER(top + band, rows); y++) {
        __global const uchar *leaving = SOURCE_ROW(y - radius - 1), *entering = SOURCE_ROW(y + radius);
        __global uchar *outputs = OUTPUT_ROW(uchar, dst, y) + left * channels + channel;
        FOR_BINS window[bin] = 0;
        for (int i = 1; i <= length; i++) {
            int x = CLAMPED(left + i - 1 - radius, 0, cols - 1) * channels + channel;
            const uchar *old = steps + 256 - leaving[x], *fresh = steps + 256 - entering[x];
            const uchar *passed = columns[GREATER(i - side, 0)];
            COUNT_T level = 0;
            FOR_BINS {
                uchar column = columns[i][bin] += fresh[bin] - old[bin];
                window[bin] += column - passed[bin];
                level += window[bin] <= rank;
            }
            if (i >= side) outputs[(i - side) * channels] = level;
        }
    }
}

#endif
