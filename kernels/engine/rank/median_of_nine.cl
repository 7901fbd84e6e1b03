// With three sorted triples, the median of nine is that of the greatest low, the middle middle and the least high.

typedef char parameters_t;

INLINE work_t least(work_t a, work_t b, work_t c) { return MINIMUM(MINIMUM(a, b), c); }
INLINE work_t greatest(work_t a, work_t b, work_t c) { return MAXIMUM(MAXIMUM(a, b), c); }

#if !CPU_SCHEDULE && SRC_BITS == 8
// Under the exponent of 2^23, a byte is an integer and a float at once. A GPU's integer unit finds the extremes, and
// its float unit, otherwise idle, takes them from the sum.
#define TAGGED(value) ((value) | 0x4b000000)
INLINE work_t middle(work_t a, work_t b, work_t c) {
    float low = as_float(least(a, b, c)), high = as_float(greatest(a, b, c));
    return as_int(((as_float(a) - low) + (as_float(b) - high)) + as_float(c));
}
#else
#define TAGGED(value) (value)
INLINE work_t middle(work_t a, work_t b, work_t c) {
    work_t low = MINIMUM(a, b), high = MAXIMUM(a, b), capped = MINIMUM(high, c);
    return MAXIMUM(low, capped);
}
#endif

INLINE void stencil(work_t window[WINDOW_ROWS][3], place_t place, const parameters_t *unused, dst_t results[ROWS][1]) {
    UNROLL for (int r = 0; r < ROWS; r++) {
        work_t lows[3], middles[3], highs[3];
        UNROLL for (int i = 0; i < 3; i++) {
            work_t v[3];
            UNROLL for (int t = 0; t < 3; t++) v[t] = TAGGED(ON_LINE(window + r, i, t));
            lows[i] = least(v[0], v[1], v[2]), middles[i] = middle(v[0], v[1], v[2]);
            highs[i] = greatest(v[0], v[1], v[2]);
        }
        results[r][0] = (dst_t)middle(greatest(lows[0], lows[1], lows[2]), least(highs[0], highs[1], highs[2]),
                                      middle(middles[0], middles[1], middles[2]));
    }
}
