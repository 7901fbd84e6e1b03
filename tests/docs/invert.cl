__kernel void invert(__global const T *src, int src_step, int src_offset,
                     __global T *dst, int dst_step, int dst_offset, int rows, int cols) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x < cols && y < rows) dst[dst_offset + y * dst_step + x] = ~src[src_offset + y * src_step + x];
}
