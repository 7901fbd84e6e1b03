#if WORK_IS_PAIR
INLINE work_t add(work_t a, work_t b) { return real_add(a, b); }
INLINE work_t subtract(work_t a, work_t b) { return real_sub(a, b); }
#elif WORK_IS_FLOAT
INLINE work_t add(work_t a, work_t b) { return a + b; }
INLINE work_t subtract(work_t a, work_t b) { return a - b; }
INLINE work_t absdiff(work_t a, work_t b) { return fabs(a - b); }
#else
// Unsigned, since 32-bit sums wrap in OpenCV and signed overflow is undefined here.
INLINE work_t add(work_t a, work_t b) { return (work_t)((uint)a + (uint)b); }
INLINE work_t subtract(work_t a, work_t b) { return (work_t)((uint)a - (uint)b); }
INLINE work_t absdiff(work_t a, work_t b) { return subtract(GREATER(a, b), LESSER(a, b)); }
#endif
