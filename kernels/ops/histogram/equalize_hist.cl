// One group turns a histogram into the table that spreads its running sum from 0 to 255.
__kernel void equalizing_table(COUNTS, __global uchar *table) {
    __local uint cells[GROUP], darkest_count;
    const share_t share = take_share(counts, parts, bins);
    uint own = 0, first = 0, running, total;
    EACH_BIN(share) own += share.counts[bin], first = first ? first : own;
    GROUP_SCAN(uint, own, cells, running, total);
    if (running == 0 && own > 0) darkest_count = first;
    barrier(CLK_LOCAL_MEM_FENCE);
    const float scale = 255.0f / (float)(total - darkest_count);
    EACH_BIN(share) {
        running += share.counts[bin];
        // A flat image stays as it is.
        table[bin] = total == darkest_count ? bin : uchar_from_float((float)(int)(running - darkest_count) * scale);
    }
}
