// The root of (1 - cos 2a) / 2 is sin a. Each weight is taken from the nearer end, so that the window is symmetric.
INLINE T weight_at(int index, int length) { return sinpi((T)LESSER(index, length - 1 - index) / (length - 1)); }

__kernel void hanning_weights(__global T *weights, int rows, int cols) {
    const int index = get_global_id(0);
    if (index < rows + cols) weights[index] = index < cols ? weight_at(index, cols) : weight_at(index - cols, rows);
}

// `weights` holds the columns' and then the rows'.
__kernel void hanning_window(__global const T *restrict weights, int rows, int cols, OUTPUT(dst)) {
    const int first = get_global_id(0), y = get_global_id(1), end = CPU_SCHEDULE ? cols : LESSER(first + 1, cols);
    if (y >= rows) return;
    for (int x = first; x < end; x++) OUTPUT_ROW(T, dst, y)[x] = weights[x] * weights[cols + y];
}
