INLINE void blend_linear(const work_t *src1, const work_t *src2, const work_t *weight1, const work_t *weight2,
                         result_t *dst) {
    work_t share = 1 / (*weight1 + *weight2 + 1e-5f);
    UNROLL for (int c = 0; c < CHANNELS; c++) dst[c] = fma(src1[c], *weight1, src2[c] * *weight2) * share;
}
