// Hysteresis in three launches, for edges of any length. Images are bit planes: a uint2 holds two words for 32 pixels.
//
//   flood   settles what a tile can decide alone: (candidates, strong) becomes (edges, pending). It paints those edges,
//           and lists each horizontal run of pending pixels as a node
//   unite   joins the listed runs to their neighbours and to node 0, which stands for every edge
//   paint   writes 255 for the listed runs whose root is 0
//
// The result is the connectivity itself, so it does not depend on the order in which work-items run. Nodes are
// numbered as they are listed, so what the union-find touches is dense however sparse the runs are.

#define SHAPE int rows, int words
// One buffer holds the parents, with the number of nodes in place of node 0's; for each node, its word times 16 plus
// half its first bit, as no two runs start side by side; and for each word with pending pixels, its first node.
#define PLACES (parents + 16L * rows * words)
#define FIRST_NODES (parents + 32L * rows * words + 1)

INLINE uint2 word_at(__global const uint2 *planes, SHAPE, int y, int w) {
    return (uint)y < (uint)rows && (uint)w < (uint)words ? planes[(long)y * words + w] : (uint2)(0);
}

// The pixels of `middle`'s word that are within one column of a set pixel of the three words.
INLINE uint widen(uint left, uint middle, uint right) {
    return left >> 31 | middle << 1 | middle | middle >> 1 | right << 31;
}

// The whole runs of `mask` that hold a pixel of `seeds`. A carry fills upward; doubling steps fill downward.
INLINE uint fill_runs(uint seeds, uint mask) {
    seeds &= mask;
    seeds |= ((mask + seeds) ^ mask) & mask;
    UNROLL for (int distance = 1; distance < 32; distance *= 2) {
        seeds |= seeds >> distance & mask;
        mask &= mask >> distance;
    }
    return seeds;
}

INLINE uint run_from(uint start, uint mask) { return mask & (mask ^ (mask + start)); }

INLINE uint run_starts(uint pixels) { return pixels & ~(pixels << 1); }

// Grows `reached` through `mask` until it stops.
INLINE void flood_tile(uint *reached, const uint *mask) {
    uint gained = 0;
    UNROLL for (int r = 0; r < TILE_ROWS; r++) gained |= reached[r] &= mask[r];
    while (gained) {
        uint previous = 0;
        UNROLL for (int r = 0; r < TILE_ROWS; r++)
            previous = reached[r] = fill_runs(reached[r] | widen(0, previous, 0), mask[r]);
        gained = 0;
        UNROLL for (int r = TILE_ROWS - 2; r >= 0; r--) {
            previous = fill_runs(reached[r] | widen(0, previous, 0), mask[r]);
            gained |= previous ^ reached[r];
            reached[r] = previous;
        }
    }
}

// Finds the tile's edges and pending pixels, and returns the number of pending runs.
INLINE uint settle_tile(__global const uint2 *classes, SHAPE, int top, int w, uint *edges, uint *pending) {
    uint strong[TILE_ROWS], weak[TILE_ROWS], by_strong[TILE_ROWS + 2], by_outside[TILE_ROWS + 2];
    UNROLL for (int r = -1; r <= TILE_ROWS; r++) {
        uint2 left = word_at(classes, rows, words, top + r, w - 1), own = word_at(classes, rows, words, top + r, w);
        uint2 right = word_at(classes, rows, words, top + r, w + 1);
        bool is_inside = r >= 0 && r < TILE_ROWS;
        by_strong[r + 1] = widen(left.y, own.y, right.y);
        by_outside[r + 1] = widen(left.x, is_inside ? 0 : own.x, right.x);
        if (is_inside) strong[r] = own.y, weak[r] = own.x & ~own.y;
    }
    UNROLL for (int r = 0; r < TILE_ROWS; r++) {
        edges[r] = by_strong[r] | by_strong[r + 1] | by_strong[r + 2];
        pending[r] = by_outside[r] | by_outside[r + 1] | by_outside[r + 2];
    }
    flood_tile(edges, weak);
    // What is left and touches nothing outside the tile is noise.
    UNROLL for (int r = 0; r < TILE_ROWS; r++) weak[r] &= ~edges[r];
    flood_tile(pending, weak);
    uint run_count = 0;
    UNROLL for (int r = 0; r < TILE_ROWS; r++) {
        edges[r] |= strong[r];
        run_count += COUNT_BITS(run_starts(pending[r]));
    }
    return run_count;
}

INLINE void write_tile(__global uint2 *states, __global uint *parents, SHAPE, OUTPUT(dst), int cols, int top, int w,
                       uint *edges, uint *pending, uint node) {
    // A real loop keeps the code short; the arrays shift along, to stay in registers.
    PRAGMA(unroll 1) for (int y = top; y < LESSER(top + TILE_ROWS, rows); y++) {
        uint word = y * words + w;
        states[word] = (uint2)(edges[0], pending[0]);
        // The product puts each of four bits at the bottom of a byte of its own.
        uint pixels[8];
        UNROLL for (int i = 0; i < 8; i++) pixels[i] = ((edges[0] >> 4 * i & 15) * 0x00204081 & 0x01010101) * 255;
        STORE_ELEMENTS(uchar, pixels, 32, OUTPUT_ROW(uchar, dst, y) + 32 * w, 0, cols - 32 * w);
        FIRST_NODES[word] = node;
        for (uint starts = run_starts(pending[0]); starts; starts &= starts - 1, node++) {
            parents[node] = node;
            PLACES[node] = 16 * word + first_set(starts) / 2;
        }
        UNROLL for (int r = 1; r < TILE_ROWS; r++) edges[r - 1] = edges[r], pending[r - 1] = pending[r];
    }
}

__kernel void flood(__global uint2 *states, __global uint *parents, SHAPE, OUTPUT(dst), int cols,
                    __global const uint2 *classes) {
    int top = get_global_id(1) * TILE_ROWS;
    uint edges[TILE_ROWS], pending[TILE_ROWS];
#if CPU_SCHEDULE
    for (int w = 0; w < words; w++) {
        uint run_count = settle_tile(classes, rows, words, top, w, edges, pending);
        uint before = run_count ? atomic_add(parents, run_count) : 0;
        write_tile(states, parents, rows, words, PASS(dst), cols, top, w, edges, pending, 1 + before);
    }
#else
    // A group reserves its nodes together: one counter cannot serve every work-item.
    __local uint group_count, before_group;
    int w = get_global_id(0);
    bool leads = get_local_id(0) == 0 && get_local_id(1) == 0;
    if (leads) group_count = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    uint before = atomic_add(&group_count, settle_tile(classes, rows, words, top, w, edges, pending));
    barrier(CLK_LOCAL_MEM_FENCE);
    if (leads) before_group = atomic_add(parents, group_count);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (w < words)
        write_tile(states, parents, rows, words, PASS(dst), cols, top, w, edges, pending, 1 + before_group + before);
#endif
}

typedef struct {
    int y, w;
    uint pixels;
} run_t;

INLINE run_t run_at(__global const uint2 *states, int words, uint place) {
    uint word = place / 16, pending = states[word].y;
    uint start = run_starts(pending) & 3u << place % 16 * 2;
    run_t run = {word / words, word % words, run_from(start, pending)};
    return run;
}

__kernel void unite(__global const uint2 *states, volatile __global uint *parents, SHAPE) {
    EACH_INDEX(index, parents[0]) {
        uint node = 1 + index, by_edge = 0;
        run_t run = run_at(states, words, PLACES[node]);
        uint2 around[3][3];
        UNROLL for (int r = 0; r < 3; r++) {
            UNROLL for (int c = 0; c < 3; c++)
                around[r][c] = word_at(states, rows, words, run.y - 1 + r, run.w - 1 + c);
            by_edge |= widen(around[r][0].x, around[r][1].x, around[r][2].x);
        }
        // The starts of the touching runs that come earlier in row order: up-left, above, up-right and left.
        uint starts[4] = {run.pixels << 31, widen(0, run.pixels, 0), run.pixels >> 31, run.pixels << 31};
        uint first_nodes[4];
        UNROLL for (int n = 0; n < 4; n++) {
            starts[n] = run_starts(fill_runs(starts[n], around[n / 3][n % 3].y));
            first_nodes[n] = starts[n] ? FIRST_NODES[(run.y - 1 + n / 3) * words + run.w - 1 + n % 3] : 0;
        }
        // One loop for all the joins keeps a GPU's lanes together. Every run looks for its root after each, so that a
        // long chain is shortened from all its links at once.
        uint root = node;
        bool joins_edges = (run.pixels & by_edge) != 0;
        while (joins_edges | starts[0] | starts[1] | starts[2] | starts[3]) {
            uint other = 0;
            UNROLL for (int n = 0; n < 4; n++) {
                if (other != 0 || starts[n] == 0) continue;
                other = first_nodes[n] + COUNT_BITS(run_starts(around[n / 3][n % 3].y) & (lowest_bit(starts[n]) - 1));
                starts[n] &= starts[n] - 1;
            }
            joins_edges &= other != 0;
            join(parents, root, other);
            root = find_root(parents, node);
        }
    }
}

__kernel void paint(__global const uint2 *states, volatile __global uint *parents, SHAPE, OUTPUT(dst)) {
    EACH_INDEX(index, parents[0]) {
        uint node = 1 + index;
        run_t run = run_at(states, words, PLACES[node]);
        for (uint rest = find_root(parents, node) == 0 ? run.pixels : 0; rest; rest &= rest - 1)
            OUTPUT_ROW(uchar, dst, run.y)[32 * run.w + first_set(rest)] = 255;
    }
}
