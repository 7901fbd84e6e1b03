// `extremes` is the result of minMaxLocOnDevice, whose doubles this reads without the type.
INLINE int whole_of_double(long bits) {
    return bits <= 0 ? 0 : (int)((bits & 0xFFFFFFFFFFFFF | 1L << 52) >> (1075 - (bits >> 52)));
}

// Leaves the peak's column and row, and then the values of the BOX x BOX pixels round it, which are 0 outside.
__kernel void cut_out_peak(INPUT(surface), int rows, int cols, __global const long *extremes, __global T *results) {
    const int index = get_global_id(0), peak_x = whole_of_double(extremes[4]), peak_y = whole_of_double(extremes[5]);
    const int x = peak_x + index % BOX - BOX / 2, y = peak_y + index / BOX - BOX / 2;
    if (index == 0) results[0] = peak_x, results[1] = peak_y;
    if (index < BOX * BOX) results[2 + index] = (uint)x < cols && (uint)y < rows ? INPUT_ROW(T, surface, y)[x] : 0;
}
