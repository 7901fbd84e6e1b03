// The pointwise steps of a measure whose windows are too large for one pass.

INLINE void multiply_gradients(const work_t *dx, const work_t *dy, result_t *products) {
    products[0] = *dx * *dx, products[1] = *dx * *dy, products[2] = *dy * *dy;
}

INLINE void respond_to_sums(const work_t *sums, float k, result_t *values) {
    respond(sums[0], sums[1], sums[2], k, values);
}
