__kernel void spread_mask(INPUT(mask), OUTPUT(spread), int rows, int cols, int channels) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= cols || y >= rows) return;
    uchar value = INPUT_ROW(uchar, mask, y)[x];
    for (int c = 0; c < channels; c++) OUTPUT_ROW(uchar, spread, y)[x * channels + c] = value;
}
