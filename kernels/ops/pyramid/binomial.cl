typedef char parameters_t;

// The total over 2^bits; halves go up.
INLINE dst_t descale(work_t total, int bits) {
#if WORK_IS_FLOAT
    return total * (1.0f / (1 << bits));
#else
    return (dst_t)((work_t)(total + (1 << (bits - 1))) >> bits);
#endif
}
