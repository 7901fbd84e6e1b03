// The fixed-point Gaussian rounds halves up, and cannot leave its type's range.
INLINE dst_t finish(work_t total, work_t unused) {
#if WORK_IS_FLOAT
    // 8 whole and 16 fractional bits: a float holds every partial sum exactly, and GPUs multiply floats fastest.
    return (dst_t)(int)(total + 0.5f);
#else
    return (dst_t)((total + (1L << 31)) >> 32);
#endif
}
