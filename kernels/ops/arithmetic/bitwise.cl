INLINE work_t bitwise_and(work_t a, work_t b) { return a & b; }
INLINE work_t bitwise_or(work_t a, work_t b) { return a | b; }
INLINE work_t bitwise_xor(work_t a, work_t b) { return a ^ b; }
INLINE work_t bitwise_not(work_t a) { return ~a; }
