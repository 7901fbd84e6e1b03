// A disparity in pixels, unless a test on its coarse form has rejected it.
result_t to_float(work_t coarse, work_t fine, work_t invalid) {
    return (coarse == invalid ? 16 * invalid : fine) * (1.0f / 256);
}
