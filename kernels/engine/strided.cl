// A work-item for each element. `across` is the bytes from a pixel to the next in its row.
__kernel void strided(INPUT(src), long src_across, OUTPUT(dst), long dst_across, int rows, int cols, int channels,
                      int clears) {
    int x = (int)get_global_id(0) / channels, c = (int)get_global_id(0) % channels, y = get_global_id(1);
    if (x >= cols || y >= rows) return;
    T value = ((__global const T *)(INPUT_ROW(uchar, src, y) + x * src_across))[c];
    ((__global T *)(OUTPUT_ROW(uchar, dst, y) + x * dst_across))[c] = clears ? 0 : value;
}
