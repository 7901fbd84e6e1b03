// Linear interpolation of 32-bit integers with 32 bits of fraction. The first weight would need 33 bits, so it is
// derived from the second.

#define ONE (1L << 32)

INLINE long rounded_product(long value, long weight) {
    return (value >> 32) * weight + (long)(((value & (ONE - 1)) * (ulong)weight + ONE / 2) >> 32);
}

INLINE long blend_row(const int *taps, const int *wx) {
    long right = (uint)wx[1];
    return taps[0] * (ONE - right) + taps[1] * right;
}

INLINE int blend_column(const long *sums, const int *wy) {
    long below = (uint)wy[1];
    return (rounded_product(sums[0], ONE - below) + rounded_product(sums[1], below) + ONE / 2) >> 32;
}
