// Hysteresis in three launches, for edges of any length. Images are bit planes: a uint2 holds two words for 32 pixels.
//
//   flood   settles what a tile can decide alone: (candidates, strong) becomes (edges, pending)
//   unite   joins the runs of pending pixels to each other and to node 0, which stands for every edge
//   paint   writes 255 for the edges and for the pending runs whose root is 0
//
// The result is the connectivity itself, so it does not depend on the order in which work-items run.

#define SHAPE int rows, int words

// A GPU work-item takes one position; a CPU's takes a whole row of them.
#if CPU_SCHEDULE
#define EACH_POSITION(name, count) for (int name = 0; name < (count); name++)
#else
#define EACH_POSITION(name, count) for (int name = get_global_id(0), once_ = name < (count); once_; once_ = 0)
#endif

INLINE uint2 word_at(__global const uint2 *planes, SHAPE, int y, int w) {
    return (uint)y < (uint)rows && (uint)w < (uint)words ? planes[(long)y * words + w] : (uint2)(0);
}

// The pixels of `middle`'s word that are within one column of a set pixel of the three words.
INLINE uint widen(uint left, uint middle, uint right) { return left >> 31 | middle << 1 | middle | middle >> 1 | right << 31; }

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

INLINE uint lowest_run(uint mask) { return mask & ~(mask + (mask & -mask)); }

// No two runs start side by side, so a word needs 16 nodes.
INLINE uint node_of(int words, int y, int w, uint run) { return 1 + 16 * ((uint)y * words + w) + (31 - clz(run & -run)) / 2; }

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

__kernel void flood(__global const uint2 *classes, __global uint2 *states, __global uint *parents, SHAPE) {
    int top = get_global_id(1) * TILE_ROWS;
    if (top >= rows) return;
    EACH_POSITION(w, words) {
        uint strong[TILE_ROWS], weak[TILE_ROWS], by_strong[TILE_ROWS + 2], by_outside[TILE_ROWS + 2];
        UNROLL for (int r = -1; r <= TILE_ROWS; r++) {
            uint2 left = word_at(classes, rows, words, top + r, w - 1), own = word_at(classes, rows, words, top + r, w);
            uint2 right = word_at(classes, rows, words, top + r, w + 1);
            bool is_inside = r >= 0 && r < TILE_ROWS;
            by_strong[r + 1] = widen(left.y, own.y, right.y);
            by_outside[r + 1] = widen(left.x, is_inside ? 0 : own.x, right.x);
            if (is_inside) strong[r] = own.y, weak[r] = own.x & ~own.y;
        }
        uint edges[TILE_ROWS], pending[TILE_ROWS];
        UNROLL for (int r = 0; r < TILE_ROWS; r++) {
            edges[r] = by_strong[r] | by_strong[r + 1] | by_strong[r + 2];
            pending[r] = by_outside[r] | by_outside[r + 1] | by_outside[r + 2];
        }
        flood_tile(edges, weak);
        // What is left and touches nothing outside the tile is noise.
        UNROLL for (int r = 0; r < TILE_ROWS; r++) weak[r] &= ~edges[r];
        flood_tile(pending, weak);
        UNROLL for (int r = 0; r < TILE_ROWS; r++) {
            if (top + r >= rows) continue;
            states[(long)(top + r) * words + w] = (uint2)(strong[r] | edges[r], pending[r]);
            for (uint starts = pending[r] & ~(pending[r] << 1); starts; starts &= starts - 1) {
                uint node = node_of(words, top + r, w, starts);
                parents[node] = node;
            }
        }
    }
}

// OpenCL 1.2 has no atomic load. An aligned word is read whole on any real device, and a stale parent is still an
// ancestor; only a race detector needs the slow spelling.
#if SIMULATED
#define PARENT_OF(node) atomic_add(parents + (node), 0)
#else
#define PARENT_OF(node) parents[node]
#endif

// A parent is never above its child, and halving the path on the way keeps long edges shallow.
INLINE uint find_root(volatile __global uint *parents, uint node) {
    uint child = 0;
    while (node != 0) {
        uint parent = PARENT_OF(node);
        if (parent == node) break;
        if (child != 0) atomic_min(parents + child, parent);
        child = node;
        node = parent;
    }
    return node;
}

INLINE void join(volatile __global uint *parents, uint one, uint other) {
    while (one != other) {
        uint high = max(one, other), low = min(one, other);
        uint previous = atomic_min(parents + high, low);
        if (previous == high) return;
        // It had a parent already, which now has to be joined instead.
        one = find_root(parents, previous);
        other = find_root(parents, low);
    }
}

__kernel void unite(__global const uint2 *states, volatile __global uint *parents, SHAPE) {
    int y = get_global_id(1);
    EACH_POSITION(w, words) {
        uint pending = word_at(states, rows, words, y, w).y;
        if (!pending) continue;
        uint2 around[3][3];
        uint by_edge = 0;
        UNROLL for (int r = 0; r < 3; r++) {
            UNROLL for (int c = 0; c < 3; c++) around[r][c] = word_at(states, rows, words, y - 1 + r, w - 1 + c);
            by_edge |= widen(around[r][0].x, around[r][1].x, around[r][2].x);
        }
        for (uint run; (run = lowest_run(pending)) != 0; pending ^= run) {
            uint node = node_of(words, y, w, run);
            if (run & by_edge) join(parents, node, 0);
            // The pending neighbours that come earlier in row order: up-left, above, up-right and left.
            uint touched[4] = {run << 31, widen(0, run, 0), run >> 31, run << 31};
            UNROLL for (int n = 0; n < 4; n++) {
                uint others = around[n / 3][n % 3].y;
                if (!(others & touched[n])) continue;
                others = fill_runs(touched[n], others);
                for (uint other; (other = lowest_run(others)) != 0; others ^= other)
                    join(parents, node, node_of(words, y - 1 + n / 3, w - 1 + n % 3, other));
            }
        }
    }
}

__kernel void paint(__global const uint2 *states, volatile __global uint *parents, SHAPE, OUTPUT(dst), int cols) {
    int y = get_global_id(1);
    if (y >= rows) return;
    EACH_POSITION(sixteenth, (cols + 15) / 16) {
        int x = 16 * sixteenth, w = x / 32;
        uint2 state = states[(long)y * words + w];
        for (uint run; state.y & 0xffffu << x % 32; state.y ^= run) {
            run = lowest_run(state.y);
            if (run & 0xffffu << x % 32 && find_root(parents, node_of(words, y, w, run)) == 0) state.x |= run;
        }
        // The product puts each of four bits at the bottom of a byte of its own.
        uint pixels[4];
        UNROLL for (int i = 0; i < 4; i++) pixels[i] = ((state.x >> (x % 32 + 4 * i) & 15) * 0x00204081 & 0x01010101) * 255;
        STORE_ELEMENTS(uchar, pixels, 16, OUTPUT_ROW(uchar, dst, y) + x, 0, cols - x);
    }
}
