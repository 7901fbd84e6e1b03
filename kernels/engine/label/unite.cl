// Joins the runs, and reads the result. The joins give the connectivity itself, in whatever order they run.

// The node of a member, which may be one pixel beyond word w.
INLINE uint node_at(FOREST, int w, int bit, int y) {
    w += bit >> 5;
    return NODE(32 * w + run_start(run_starts(LINKS(w, y)), bit & 31), y);
}

__kernel void unite_runs(FOREST) {
    EACH_WORD(w, y) {
        const links_t word = LINKS(w, y), above = LINKS(w, GREATER(y - 1, 0));
        if (!word.members) continue;
        const uint up_before = word.up << 1 | (w > 0 ? LINKS(w - 1, y).up >> 31 : 0);
        // A link is needless if the three other sides of its square, or the two of its triangle, are there.
        uint up = word.up & ~(up_before & word.left & above.left), left = word.left & 1, up_left = 0, up_right = 0;
#if HAS_DIAGONALS
        up_left = word.up_left & ~(word.up & above.left) & ~(word.left & up_before);
        const links_t none = {0}, next = w + 1 < WORDS ? LINKS(w + 1, y) : none;
        const uint above_next = w + 1 < WORDS ? LINKS(w + 1, GREATER(y - 1, 0)).left : 0;
        up_right = word.up_right & ~(word.up & (above.left >> 1 | above_next << 31)) &
                   ~((word.left & word.up) >> 1 | (next.left & next.up) << 31);
#endif
        // One loop for all the joins keeps a GPU's lanes together.
        while (left | up_left | up | up_right) {
            int bit = first_set(left ? left : up ? up : up_left ? up_left : up_right), dx = -1, dy = -1;
            if (left) left = 0, dy = 0;
            else if (up) up &= up - 1, dx = 0;
            else if (up_left) up_left &= up_left - 1;
            else up_right &= up_right - 1, dx = 1;
            uint own = NODE(32 * w + run_start(run_starts(word), bit), y);
            uint other = node_at(PASS_FOREST, w, bit + dx, y + dy);
            join(parents, find_root(parents, own), find_root(parents, other));
        }
    }
}

// A root stops counting at `enough`, which spares large components most of the atomic additions.
__kernel void add_areas(FOREST, uint enough) {
    EACH_WORD(w, y) {
        const links_t word = LINKS(w, y);
        for (uint starts = run_starts(word); starts; starts &= starts - 1) {
            volatile __global uint *area = parents + flatten(parents, NODE(32 * w + first_set(starts), y));
            if (SHARED_WORD(area) - ROOT < enough) atomic_add(area, COUNT_BITS(first_run(word, starts)));
        }
    }
}

// Writes the value of each member's root, at most `most`, and 0 elsewhere.
__kernel void paint_values(FOREST, OUTPUT(dst), uint most) {
#if CPU_SCHEDULE
    EACH_WORD(w, y) {
        const links_t word = LINKS(w, y);
        uint16 low = 0, high = 0;
        const uint16 places = (uint16)1 << (uint16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        for (uint starts = run_starts(word); starts; starts &= starts - 1) {
            uint value = root_value(parents, NODE(32 * w + first_set(starts), y)), run = first_run(word, starts);
            low |= as_uint16((places & run) != 0) & LESSER(value, most);
            high |= as_uint16((places & run >> 16) != 0) & LESSER(value, most);
        }
        const uint16 halves[2] = {low, high};
        __global DST_T *values = OUTPUT_ROW(DST_T, dst, y) + 32 * w;
        if (32 * w + 32 <= cols) {
            UNROLL for (int i = 0; i < 32; i++) values[i] = ((const uint *)halves)[i];
        } else {
            for (int i = 0; i < cols - 32 * w; i++) values[i] = ((const uint *)halves)[i];
        }
    }
#else
    const int x = 4 * get_global_id(0), y = get_global_id(1);
    if (x >= cols || y >= rows) return;
    const links_t word = LINKS(x / 32, y);
    uint values[WORDS_FOR(DST_T, 4)];
    UNROLL for (int i = 0; i < 4; i++) {
        uint bit = x % 32 + i, value = 0;
        if (word.members >> bit & 1)
            value = root_value(parents, NODE(x / 32 * 32 + run_start(run_starts(word), bit), y));
        PUT_ELEMENT(DST_T, values, i, LESSER(value, most));
    }
    __global DST_T *pixels = OUTPUT_ROW(DST_T, dst, y) + x;
    STORE_ELEMENTS(DST_T, values, 4, pixels, 0, cols - x);
#endif
}
