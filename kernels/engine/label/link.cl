// Asks the operator's rule about each pixel and its earlier neighbours, and makes each run a root.

// Fills `pixels` with a word's 32 and one more on each side, repeating the row's ends. Returns which are members.
INLINE ulong load_members(T *pixels, __global const T *row, int x, int cols, parameters_t parameters) {
    // An unaligned load reads a little past its run.
    if (x + 36 <= cols) {
#if CPU_SCHEDULE
        UNROLL for (int i = 0; i < 32; i++) pixels[i + 1] = (row + x)[i];
#else
        uint words[WORDS_FOR(T, 32)];
        LOAD_RUN(T, words, WORDS_FOR(T, 32), row + x);
        UNROLL for (int i = 0; i < 32; i++) pixels[i + 1] = ELEMENT(T, words, i);
#endif
    } else {
        UNROLL for (int i = 0; i < 32; i++) pixels[i + 1] = row[LESSER(x + i, cols - 1)];
    }
    pixels[0] = row[GREATER(x - 1, 0)], pixels[33] = row[LESSER(x + 32, cols - 1)];
    GATHER_BITS(inside, 32, i, is_member(pixels[i + 1], parameters))
    ulong before = x > 0 && is_member(pixels[0], parameters);
    ulong after = x + 32 < cols && is_member(pixels[33], parameters);
    return before | (ulong)(inside & bits_below(cols - x)) << 1 | after << 33;
}

INLINE uint joined(const T *pixels, const T *others, parameters_t parameters) {
    GATHER_BITS(bits, 32, i, are_joined(pixels[i], others[i], parameters))
    return bits;
}

__kernel void link_pixels(FOREST, INPUT(src), parameters_t parameters) {
    EACH_WORD(w, y) {
        T own[34], above[34];
        ulong members = load_members(own, INPUT_ROW(T, src, y), 32 * w, cols, parameters);
        ulong members_above = load_members(above, INPUT_ROW(T, src, GREATER(y - 1, 0)), 32 * w, cols, parameters);
        links_t word = {members >> 1};
        uint has_above = y > 0 ? word.members : 0;
        word.left = word.members & members & joined(own + 1, own, parameters);
        word.up = has_above & members_above >> 1 & joined(own + 1, above + 1, parameters);
#if HAS_DIAGONALS
        word.up_left = has_above & members_above & joined(own + 1, above, parameters);
        word.up_right = has_above & members_above >> 2 & joined(own + 1, above + 2, parameters);
#endif
        LINKS(w, y) = word;
        for (uint starts = run_starts(word); starts; starts &= starts - 1)
            parents[NODE(32 * w + first_set(starts), y)] = ROOT;
    }
}
