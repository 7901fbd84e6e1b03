INLINE void look_up(const work_t *indices, __global const result_t *table, result_t *dst) {
    UNROLL for (int c = 0; c < TABLE_CHANNELS; c++) dst[c] = table[indices[c] * TABLE_CHANNELS + c];
}
