INLINE void put_entry(__global T *tables, int2 tile, int2 tiles, int bins, int bin, T entry) {
#if BYTES == 1
    UNROLL for (int corner = 0; corner < 4; corner++) {
        UNROLL for (int near = 0; near < 4; near++) {
            int x = tile.x + near % 2, y = tile.y + near / 2;
            if (tile_beside(x, corner % 2, tiles.x) == tile.x && tile_beside(y, corner / 2, tiles.y) == tile.y)
                tables[4L * ((y * (tiles.x + 1) + x) * bins + bin) + corner] = entry;
        }
    }
#else
    tables[(tile.y * tiles.x + tile.x) * bins + bin] = entry;
#endif
}

// A group clips one tile's histogram at `limit`, spreads the excess, and makes the running sum its table.
__kernel void clahe_tables(COUNTS, __global T *tables, int2 tiles, uint limit, float scale) {
    __local ulong cells[GROUP];
    const share_t share = take_share(counts, parts, bins);
    uint own = 0, own_kept = 0;
    EACH_BIN(share) {
        uint count = share.counts[bin];
        own += count, own_kept += LESSER(count, limit);
    }
    // One scan serves two sums: what is kept in the low half, and the excess in the high.
    ulong before, total;
    GROUP_SCAN(ulong, upsample(own - own_kept, own_kept), cells, before, total);
    // Every bin gets `each`, and the first `rest` multiples of `spacing` get one more.
    const uint excess = total >> 32, each = excess / bins, rest = excess % bins, spacing = bins / GREATER(rest, 1);
    const int2 tile = (int2)((int)get_group_id(0) % tiles.x, (int)get_group_id(0) / tiles.x);
    const uint multiples = (share.begin + spacing - 1) / spacing;
    int running = (uint)before + each * share.begin + LESSER(multiples, rest), multiple = multiples * spacing;
    EACH_BIN(share) {
        uint count = share.counts[bin];
        running += LESSER(count, limit) + each + ((bin == multiple) & (bin < rest * spacing));
        multiple += bin == multiple ? spacing : 0;
        share.counts[bin] = running;
    }
    EACH_BIN(share) put_entry(tables, tile, tiles, bins, bin, rounded((float)(int)share.counts[bin] * scale));
}
