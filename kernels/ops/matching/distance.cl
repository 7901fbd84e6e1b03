// The distance between two descriptors: floats, or bytes in words of four.
//
// A distance travels as its rank, a `uint` that rises with it: itself if IS_WHOLE, else the bits of a float. Only ranks
// below `none` match, which leaves out NaN and infinity.

typedef RUN_OF(uint) ranks_t;

#if CPU_SCHEDULE && IS_BYTES
// A CPU runtime's own popcount goes lane by lane.
INLINE run_t count_bits(run_t bits) {
    run_t twos = bits - (bits >> 1 & 0x55555555u), fours = (twos & 0x33333333u) + (twos >> 2 & 0x33333333u);
    return ((fours + (fours >> 4)) & 0x0f0f0f0fu) * 0x01010101u >> 24;
}
#else
#define count_bits popcount
#endif

INLINE run_t with_term(run_t sums, run_t of_a, run_t of_b) {
#if NORM == NORM_HAMMING
    return sums + count_bits(of_a ^ of_b);
#elif NORM == NORM_HAMMING2
    run_t bits = of_a ^ of_b;
    return sums + count_bits((bits | bits >> 1) & 0x55555555u);
#elif IS_BYTES
    UNROLL for (uint shift = 0; shift < 32; shift += 8) {
        RUN_OF(int) gap = JOIN(as_int, RUN)((of_a >> shift & 255u) - (of_b >> shift & 255u));
        sums += NORM == NORM_L1 ? abs(gap) : JOIN(as_uint, RUN)(gap * gap);
    }
    return sums;
#else
    run_t gap = of_a - of_b;
    return NORM == NORM_L1 ? sums + fabs(gap) : fma(gap, gap, sums);
#endif
}

#if HAS_MASK
#define MASK , __global const uchar *mask, long mask_offset, long mask_a_step, long mask_b_step
#define PASS_MASK , mask, mask_offset, mask_a_step, mask_b_step
#else
#define MASK
#define PASS_MASK
#endif

// The ranks of line `row` of `a` and a run of lines of `b` from `col` on. Those that the mask forbids are `none`.
INLINE ranks_t ranks_of(run_t sums, int row, int col, int cols, uint none MASK) {
#if IS_WHOLE
    ranks_t ranks = sums;
#else
    RUN_OF(float) distances = JOIN(convert_float, RUN)(sums);
    ranks_t ranks = JOIN(as_uint, RUN)(NORM == NORM_L2 ? sqrt(distances) : distances);
#endif
#if HAS_MASK
    uint allowed[RUN];
    UNROLL for (int lane = 0; lane < RUN; lane++)
        allowed[lane] = mask[mask_offset + row * mask_a_step + LESSER(col + lane, cols - 1) * mask_b_step];
    ranks = LOAD_LANES(allowed) != 0 ? ranks : (ranks_t)none;
#endif
    return ranks;
}
