INLINE work_t lesser(work_t a, work_t b) { return LESSER(a, b); }
INLINE work_t greater(work_t a, work_t b) { return GREATER(a, b); }
