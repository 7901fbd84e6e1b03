// Each pixel's gradient, as its length and its direction in bins. The rim of a level has none.

INLINE float brightness(uchar value) { return TAKES_ROOTS ? sqrt((float)value) : value; }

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
