INLINE void times_i(const work_t *number, result_t *turned) {
    turned[0] = -number[1];
    turned[1] = number[0];
}
