INLINE result_t threshold_binary(work_t value, work_t level, work_t high) { return value > level ? high : 0; }
INLINE result_t threshold_binary_inv(work_t value, work_t level, work_t high) { return value > level ? 0 : high; }
INLINE result_t threshold_trunc(work_t value, work_t level, work_t cap) { return value > level ? cap : value; }
INLINE result_t threshold_to_zero(work_t value, work_t level, work_t unused) { return value > level ? value : 0; }
INLINE result_t threshold_to_zero_inv(work_t value, work_t level, work_t unused) { return value > level ? 0 : value; }
