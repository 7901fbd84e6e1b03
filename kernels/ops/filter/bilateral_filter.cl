// For the footprint engine. The totals are the weighted sum of each channel, then the sum of the weights.

#define TOTALS (PLANES + 1)

// 2^x for x <= 0, to about 1e-7 on a GPU and 4e-6 on a CPU, whose built-in function is slow and may not vectorise.
INLINE float weight_of(float exponent) {
#if CPU_DEVICE
    // Stopping well above the denormals keeps the products with pixels out of them too.
    float bounded = GREATER(exponent, -64.0f), shifted = bounded + 12582912.0f, x = bounded - (shifted - 12582912.0f);
    float fraction = fma(fma(fma(fma(0.009570102f, x, 0.05591786f), x, 0.24024745f), x, 0.6931218f), x, 0.9999993f);
    return as_float(as_int(fraction) + (as_int(shifted) << 23));
#else
    return native_exp2(exponent);
#endif
}

INLINE void start(float *totals) { UNROLL for (int k = 0; k < TOTALS; k++) totals[k] = 0.0f; }

INLINE bool is_number(const float *pixel) {
    bool all = true;
    UNROLL for (int p = 0; p < PLANES * SRC_IS_FLOAT; p++) all &= pixel[p] == pixel[p];
    return all;
}

INLINE void add_tap(float *totals, const float *pixel, const float *centre, float space_exponent, float colour_rate) {
    float distance = fabs(pixel[0] - centre[0]);
    UNROLL for (int p = 1; p < PLANES; p++) distance += fabs(pixel[p] - centre[p]);
    // A centre that is NaN takes the spatial average of its neighbours.
    distance = is_number(centre) ? distance : 0.0f;
    float weight = weight_of(fma(distance * distance, colour_rate, space_exponent));
    bool counts = is_number(pixel);
    UNROLL for (int p = 0; p < PLANES; p++) totals[p] = counts ? fma(pixel[p], weight, totals[p]) : totals[p];
    totals[PLANES] += counts ? weight : 0.0f;
}

INLINE void finish(const float *totals, const float *centre, float colour_rate, dst_t *results) {
    bool counts = is_number(centre);
    float scale = 1.0f / (totals[PLANES] + (counts ? 1.0f : 0.0f));
    UNROLL for (int p = 0; p < PLANES; p++) results[p] = TO_DST((totals[p] + (counts ? centre[p] : 0.0f)) * scale);
}
