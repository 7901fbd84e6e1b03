// Numbers the roots from 1, by compaction over the nodes. With BY_BLOCKS a row of nodes is two rows of pixels.

#define PARAMETERS FOREST
#define ARGUMENTS PASS_FOREST

INLINE uint marks(PARAMETERS, int place, int line) {
    const int x = place >> BY_BLOCKS, top = line << BY_BLOCKS;
    uint roots = 0;
    for (int y = top; y <= LESSER(top + BY_BLOCKS, rows - 1); y++) {
        uint starts = run_starts(LINKS(x / 32, y)) >> x % 32 & bits_below(32 >> BY_BLOCKS);
        for (; starts; starts &= starts - 1) {
            uint node = NODE(x + first_set(starts), y);
            roots |= (uint)(flatten(parents, node) == node) << (node - NODE(x, top));
        }
    }
    return roots;
}

INLINE void emit(PARAMETERS, OUTPUT(nodes), uint rank, int place, int line) {
    OUTPUT_ROW(uint, nodes, 0)[NODE(0, line << BY_BLOCKS) + place] = ROOT | (rank + 1);
}
