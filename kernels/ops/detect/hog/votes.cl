// Each pixel's gradient, as its length and its direction in bins. The rim of a level has none.

INLINE float brightness(uchar value) { return TAKES_ROOTS ? sqrt((float)value) : value; }

// From 0 to 2 pi. The terms are fitted to OpenCV's `phase`, which is further from the true angle than scores should be.
INLINE float direction(float dx, float dy) {
    float ratio = LESSER(fabs(dx), fabs(dy)) / GREATER(GREATER(fabs(dx), fabs(dy)), FLT_MIN), square = ratio * ratio;
    float angle = ratio * fma(fma(fma(-0.04432655f, square, 0.15557865f), square, -0.32580839f), square, 0.99978788f);
    angle = fabs(dy) > fabs(dx) ? M_PI_2_F - angle : angle;
    angle = dx < 0 ? M_PI_F - angle : angle;
    return dy < 0 ? 2 * M_PI_F - angle : angle;
}

__kernel void cast_votes(STRIPS, __global const uchar *restrict planes, __global float *restrict votes, float bins,
                         float bins_per_radian) {
    const strip_t strip = OWN_STRIP;
    const level_t level = strip.level;
    // A tie between channels goes to the first, but to the last in the pixels that OpenCV's vectors leave over.
    const int tail = 1 + (level.cols - 2) / 4 * 4;
    const long right = CPU_SCHEDULE ? opaque(1) : 1;
    for (int y = GREATER(strip.top, 1); y < LESSER(strip.bottom, level.rows - 1); y++) {
        const long start = (long)(level.top + y) * pitch + level.left;
        VECTORIZE(16) for (int x = GREATER(strip.left, 1); x < LESSER(strip.right, level.cols - 1); x++) {
            float dx = 0, dy = 0, square = -1;
            UNROLL for (int c = 0; c < CHANNELS; c++) {
                __global const uchar *pixel = planes + c * plane_pixels + start + x;
                float across = brightness(pixel[right]) - brightness(pixel[-1]);
                float down = brightness(pixel[pitch]) - brightness(pixel[-pitch]);
                float own = across * across + down * down;
                bool wins = own > square || (own == square && x >= tail);
                dx = wins ? across : dx, dy = wins ? down : dy, square = wins ? own : square;
            }
            float place = direction(dx, dy) * bins_per_radian - 0.5f;
            place = place < 0 ? place + bins : place;
            votes[2 * (start + x)] = sqrt(square);
            votes[2 * (start + x) + 1] = place >= bins ? place - bins : place;
        }
    }
}
