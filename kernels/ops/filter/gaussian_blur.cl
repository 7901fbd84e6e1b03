// Each side's taps sum to 2^bits, where bits is the depth's, so the result cannot leave its range. Halves round up.
#if SRC_BITS == 8
#define COLUMNS_FIT_16_BITS
#endif

INLINE dst_t finish(work_t total, work_t unused) {
    return (dst_t)((total + ((work_t)1 << (2 * SRC_BITS - 1))) >> 2 * SRC_BITS);
}
