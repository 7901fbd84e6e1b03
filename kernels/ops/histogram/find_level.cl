// One group chooses a threshold from a histogram, and leaves it both as an int and as a double.

typedef struct {
    real_t score;
    int bin;
} best_t;

// Of equal scores, the first wins.
INLINE best_t better(best_t a, best_t b) {
    return real_less(a.score, b.score) || (b.bin < a.bin && !real_less(b.score, a.score)) ? b : a;
}

// Sets `winner` to the `place` of the bin with the greatest positive `score`, or to `otherwise` if there is none.
#define FIND_BEST(winner, otherwise, place, score_of_bin) \
    do { \
        best_t best = {REAL(0), -1}; \
        EACH_BIN(share) best = better(best, (best_t){score_of_bin, place}); \
        GROUP_MERGE(best, bests, get_local_id(0), get_local_size(0), better); \
        winner = best.bin < 0 ? (otherwise) : best.bin; \
    } while (0)

#define PUT_LEVEL(level) if (get_local_id(0) == 0) *found = (level), *OUTPUT_ROW(long, result, 0) = bits_of_long(level)

// Moves the split past a bin, and gives the variance between the two classes, up to a constant factor. A pair is a
// class's count and its sum.
INLINE real_t split_variance(long2 *below, long2 all, int bin, uint count) {
    *below += (long2)(count, (long)count * bin);
    const long2 above = all - *below;
    // As in OpenCV, a class is at least 2^-23 of the pixels.
    if (count == 0 || LESSER(below->x, above.x) << 23 < all.x) return REAL(0);
    const real_t gap = real_sub(real_div(real_from_long(above.y), real_from_long(above.x)),
                                real_div(real_from_long(below->y), real_from_long(below->x)));
    return real_mul(real_from_long(below->x * above.x), real_mul(gap, gap));
}

__kernel void otsu(COUNTS, __global int *found, OUTPUT(result)) {
    __local long2 cells[GROUP];
    __local best_t bests[GROUP];
    const share_t share = take_share(counts, parts, bins);
    long2 own = 0, below, all;
    EACH_BIN(share) own += (long2)(share.counts[bin], (long)share.counts[bin] * bin);
    GROUP_SCAN(long2, own, cells, below, all);
    int level;
    FIND_BEST(level, 0, bin, split_variance(&below, all, bin, share.counts[bin]));
    PUT_LEVEL(level);
}

// A line runs from the peak to the foot of its longer tail, and the level is beside the bin furthest below that line.
__kernel void triangle(COUNTS, __global int *found, OUTPUT(result)) {
    __local best_t bests[GROUP];
    __local uint peak_count;
    const share_t share = take_share(counts, parts, bins);
    const int last_bin = bins - 1;
    int left_gap, right_gap, peak, furthest;
    FIND_BEST(left_gap, 0, bin, REAL(share.counts[bin] > 0));
    FIND_BEST(right_gap, last_bin, last_bin - bin, REAL(share.counts[bin] > 0));
    FIND_BEST(peak, 0, bin, real_from_long(share.counts[bin]));
    if (peak >= share.begin && peak < share.end) peak_count = share.counts[peak];
    barrier(CLK_LOCAL_MEM_FENCE);
    // From here on, places count from the end with the longer tail.
    const int left_foot = GREATER(left_gap - 1, 0), right_foot = GREATER(right_gap - 1, 0);
    const bool is_mirrored = peak - left_foot < last_bin - peak - right_foot;
#define PLACE(bin) (is_mirrored ? last_bin - (bin) : (bin))
    const int foot = is_mirrored ? right_foot : left_foot, top = PLACE(peak);
#define DEPTH(bin) ((long)peak_count * PLACE(bin) - (long)(top - foot) * share.counts[bin])
    FIND_BEST(furthest, foot, PLACE(bin), real_from_long(PLACE(bin) > foot && PLACE(bin) <= top ? DEPTH(bin) : 0));
    PUT_LEVEL(PLACE(furthest - 1));
}
