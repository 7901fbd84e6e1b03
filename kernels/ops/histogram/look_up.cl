INLINE result_t look_up(work_t value, __global const uchar *table) { return table[value]; }
