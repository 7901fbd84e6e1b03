#define AXIS_PIXEL(n) const work_t *in##n##_pixel,

INLINE void back_project(EACH_AXIS(AXIS_PIXEL) __global const int *axes, __global const float *hist, work_t scale,
                         result_t *result) {
    const int bin = BIN;
    const float height = hist[GREATER(bin, 0)] * scale;
    *result = bin < 0 ? 0.0f : height;
}
