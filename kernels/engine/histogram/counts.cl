// Reads what `count` left: for each tile, `parts` histograms of `bins` bins.

#define COUNTS __global uint *counts, int parts, int bins

INLINE uint count_in(__global const uint *counts, int parts, int bins, int bin) {
    if (parts == 1) return counts[bin];
    uint sum = 0;
    IN_BATCHES(32, part, 0, parts, 1) {
        uint count = counts[(long)part * bins + bin];
        sum += is_wanted ? count : 0;
    }
    return sum;
}

// A group works on one tile's histogram, and each of its items owns the bins from `begin` up to `end`.
typedef struct {
    __global uint *counts;
    int begin, end;
} share_t;

// Adds up the parts of the item's bins, in the first part.
INLINE share_t take_share(COUNTS) {
    int each = (bins + (int)get_local_size(0) - 1) / (int)get_local_size(0), begin = get_local_id(0) * each;
    share_t share = {counts + get_group_id(0) * parts * bins, begin, LESSER(begin + each, bins)};
    for (int bin = share.begin; bin < share.end && parts > 1; bin++)
        share.counts[bin] = count_in(share.counts, parts, bins, bin);
    return share;
}

#define EACH_BIN(share) for (int bin = share.begin; bin < share.end; bin++)
