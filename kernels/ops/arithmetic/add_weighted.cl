// Fused in this order to round as OpenCV's CPU path does; a plain sum misses near ties.
INLINE work_t add_weighted(work_t src1, work_t src2, work_t alpha, work_t beta, work_t gamma) {
    return work_fma(src1, alpha, work_fma(src2, beta, gamma));
}
