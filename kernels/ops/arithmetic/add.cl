#if WORK_IS_FLOAT
INLINE work_t add(work_t a, work_t b) { return a + b; }
#else
// Unsigned, since 32-bit sums wrap in OpenCV and signed overflow is undefined here.
INLINE work_t add(work_t a, work_t b) { return (work_t)((uint)a + (uint)b); }
#endif
