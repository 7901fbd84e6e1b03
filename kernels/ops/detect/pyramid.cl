INLINE int tap_at(__global const int *taps, int index, int length) {
    return taps[border_index(index, length, BORDER_REFLECT_101)];
}

// Resizes `src` into every level, with the 8-bit weights of INTER_LINEAR_EXACT.
__kernel void draw_levels(STRIPS, __global uchar *restrict planes, INPUT(src), __global const int *restrict taps) {
    const strip_t strip = OWN_STRIP;
    const level_t level = strip.level;
    for (int y = strip.top; y < strip.bottom; y++) {
        int row = tap_at(taps + level.row_taps, level.origin_y + y, level.resized_rows), down = row & 255;
        __global const uchar *above = INPUT_ROW(uchar, src, row >> 8), *below = above + (down ? src_step : 0);
        __global uchar *out = planes + (level.top + y) * pitch + level.left;
        for (int x = strip.left; x < strip.right; x++) {
            int column = tap_at(taps + level.column_taps, level.origin_x + x, level.resized_cols);
            int across = column & 255, left = (column >> 8) * CHANNELS, right = left + (across ? CHANNELS : 0);
            UNROLL for (int c = 0; c < CHANNELS; c++) {
                int upper = above[left + c] * (256 - across) + above[right + c] * across;
                int lower = below[left + c] * (256 - across) + below[right + c] * across;
                out[c * plane_pixels + x] = (upper * (256 - down) + lower * down + (1 << 15)) >> 16;
            }
        }
    }
}
