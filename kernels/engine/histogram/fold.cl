// Adds up each `parts` histograms in a row, when they are too many for one group. No parts give zeros.
__kernel void fold(COUNTS, __global uint *folded, int folded_count) {
    uint index = get_global_id(0);
    if (index >= folded_count) return;
    folded[index] = count_in(counts + (long)(index / bins) * parts * bins, parts, bins, index % bins);
}
