// Makes floats of the counts, and may add those that `hist`, which is continuous, holds already.
__kernel void finish_hist(COUNTS, OUTPUT(hist), int accumulates) {
    const int bin = get_global_id(0);
    if (bin >= bins) return;
    __global float *place = OUTPUT_ROW(float, hist, 0) + bin;
    *place = (float)(count_in(counts, parts, bins, bin) + (accumulates ? long_from_float(*place) : 0));
}
