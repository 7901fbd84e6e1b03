// Linear interpolation of 32-bit integers with 32 bits of fraction. The first weight would need 33 bits, so it is
// derived from the second.

#define ONE (1L << 32)

INLINE long rounded_product(long value, long weight) {
    return (value >> 32) * weight + (long)(((value & (ONE - 1)) * (ulong)weight + ONE / 2) >> 32);
}

INLINE void blend(const pixel_t *taps, const weight_t *wx, const weight_t *wy, PARAMETERS, pixel_t *out) {
    long right = (uint)wx[1], below = (uint)wy[1];
    long upper = taps[0] * (ONE - right) + taps[1] * right, lower = taps[2] * (ONE - right) + taps[3] * right;
    *out = (rounded_product(upper, ONE - below) + rounded_product(lower, below) + ONE / 2) >> 32;
}
