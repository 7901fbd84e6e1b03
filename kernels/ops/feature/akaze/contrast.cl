// One group finds the slope that 70% of the sloping pixels stay under. Bin 0 holds the flat ones.
__kernel void find_contrast(COUNTS, int extra_bins, __global const float *greatest, __global float *contrast) {
    take_share(counts, parts, bins);
    GROUP_BARRIER();
    if (get_local_id(0) > 0) return;
    uint sloping = 0, passed = 0;
    for (int bin = 1; bin < bins; bin++) sloping += counts[bin];
    int bin = 1;
    while (bin < bins && passed < (uint)(sloping * 0.7f)) passed += counts[bin++];
    bin -= extra_bins;
    *contrast = bin < bins && *greatest > 0 ? *greatest * bin / (bins - extra_bins) : 0.03f;
}
