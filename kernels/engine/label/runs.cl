// What the labelling kernels share. The nodes of the union-find are runs of joined pixels within a word of 32.

typedef struct {
    // The pixels that belong to some component, and those joined to their left and upper neighbours.
    uint members, left, up;
#if HAS_DIAGONALS
    uint up_left, up_right;
#endif
} links_t;

#define FOREST __global links_t *links, __global uint *parents, int rows, int cols
#define PASS_FOREST links, parents, rows, cols
#define WORDS ((cols + 31) / 32)
#define LINKS(w, y) links[(long)(y) * WORDS + (w)]

// A root holds this bit and a value: its label or its area.
#define ROOT 0x80000000u

// Components are numbered by their least node. BY_BLOCKS interleaves pairs of rows, so that 2x2 blocks are in order.
#define NODE(x, y) (BY_BLOCKS ? ((uint)(y) & ~1u) * cols + 2 * (x) + (y) % 2 : (uint)(y) * cols + (x))

INLINE uint run_starts(links_t word) { return word.members & ~(word.left & ~1u); }

// Where the run that holds a member starts in its word.
INLINE int run_start(uint starts, int bit) { return last_set(starts & ~0u >> (31 - bit)); }

// The pixels of the run that starts at the lowest of `starts`.
INLINE uint first_run(links_t word, uint starts) {
    return word.members & (lowest_bit(starts & (starts - 1)) - lowest_bit(starts));
}

// Makes a node point straight at its root, and returns that.
INLINE uint flatten(volatile __global uint *parents, uint node) {
    uint root = find_root(parents, node);
    if (root != node && SHARED_WORD(parents + node) != root) atomic_min(parents + node, root);
    return root;
}

// The value of a flattened node's root.
INLINE uint root_value(__global const uint *parents, uint node) {
    uint parent = parents[node];
    return (parent & ROOT ? parent : parents[parent]) & ~ROOT;
}

// A loop over a work-item's words: on a CPU those of BAND_ROWS rows, on a GPU one.
#if CPU_SCHEDULE
#define EACH_WORD(w, y) \
    for (int y = get_global_id(1) * BAND_ROWS; y < LESSER((int)(get_global_id(1) + 1) * BAND_ROWS, rows); y++) \
        for (int w = 0; w < WORDS; w++)
#else
#define EACH_WORD(w, y) for (int w = get_global_id(0), y = get_global_id(1); w < WORDS && y < rows; y = rows)
#endif
