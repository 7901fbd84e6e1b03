// `rows` and `cols` are those of src. Either step may be negative.

#if CPU_SCHEDULE

#define SIDE 16
#define IS_VECTOR_LANE (PIXEL_BYTES == 1 || PIXEL_BYTES == 2 || PIXEL_BYTES == 4 || PIXEL_BYTES == 8)

typedef struct {
    uchar bytes[PIXEL_BYTES];
} pixel_t;

typedef struct {
    uchar bytes[PIXEL_BYTES + PIXEL_BYTES / 3];
} padded_pixel_t;

typedef JOIN(T, SIDE) line_t;

INLINE void move_pixels(INPUT(src), OUTPUT(dst), long left, long top, long width, long height) {
    for (long x = left; x < left + width; x++)
        for (long y = top; y < top + height; y++) OUTPUT_ROW(pixel_t, dst, x)[y] = INPUT_ROW(pixel_t, src, y)[x];
}

INLINE void move_square(INPUT(src), OUTPUT(dst), long left, long top) {
#if IS_VECTOR_LANE && SIMULATED
    // Oclgrind cannot join vectors.
    move_pixels(PASS(src), PASS(dst), left, top, SIDE, SIDE);
#elif IS_VECTOR_LANE
    line_t lines[SIDE], dealt[SIDE];
    UNROLL for (int y = 0; y < SIDE; y++) lines[y] = UNALIGNED_AT(line_t, INPUT_ROW(pixel_t, src, top + y) + left);
    // Interleaving the upper half with the lower rotates a pixel's 8-bit index by one. Four times swaps x and y.
    UNROLL for (int pass = 0; pass < 4; pass++) {
        UNROLL for (int y = 0; y < SIDE / 2; y++) {
            dealt[2 * y] = ((line_t)(lines[y].lo, lines[y + SIDE / 2].lo)).s08192a3b4c5d6e7f;
            dealt[2 * y + 1] = ((line_t)(lines[y].hi, lines[y + SIDE / 2].hi)).s08192a3b4c5d6e7f;
        }
        UNROLL for (int y = 0; y < SIDE; y++) lines[y] = dealt[y];
    }
    UNROLL for (int x = 0; x < SIDE; x++) UNALIGNED_AT(line_t, OUTPUT_ROW(pixel_t, dst, left + x) + top) = lines[x];
#elif PIXEL_BYTES == 3 || PIXEL_BYTES == 6
    // One wider move for each pixel. The next pixel overwrites its excess; the last row and column have no room for it.
    for (long x = left; x < left + SIDE - 1; x++) {
        __global const uchar *from = (__global const uchar *)(INPUT_ROW(pixel_t, src, top) + x);
        __global pixel_t *to = OUTPUT_ROW(pixel_t, dst, x) + top;
        UNROLL for (int y = 0; y < SIDE - 1; y++, from += src_step)
            *(__global padded_pixel_t *)(to + y) = *(__global const padded_pixel_t *)from;
        to[SIDE - 1] = *(__global const pixel_t *)from;
    }
    move_pixels(PASS(src), PASS(dst), left + SIDE - 1, top, 1, SIDE);
#else
    move_pixels(PASS(src), PASS(dst), left, top, SIDE, SIDE);
#endif
}

// Patch: a work-item moves a rectangle that stays in the cache, square by square.
__kernel void transpose(INPUT(src), OUTPUT(dst), int rows, int cols, int2 patch) {
    long left = get_global_id(0) * patch.x, right = LESSER(left + patch.x, (long)cols);
    long top = get_global_id(1) * patch.y, bottom = LESSER(top + patch.y, (long)rows);
    for (long x = left; x < right; x += SIDE) {
        for (long y = top; y < bottom; y += SIDE) {
            long width = LESSER(right - x, (long)SIDE), height = LESSER(bottom - y, (long)SIDE);
            if (width == SIDE && height == SIDE) move_square(PASS(src), PASS(dst), x, y);
            else move_pixels(PASS(src), PASS(dst), x, y, width, height);
        }
    }
}

#else

// A block is the least square of pixels whose rows are whole words. A tile is ACROSS x DOWN blocks of src.
#define UNITS (PIXEL_BYTES / (int)sizeof(T))
#define BLOCK_WORDS (BLOCK * PIXEL_BYTES / 4)
#define LINE_WORDS (DOWN * BLOCK_WORDS)
#define LINES (ACROSS * BLOCK)
#define ROUNDS (ACROSS * DOWN / ITEMS)
#define EACH(index, count) UNROLL for (int index = 0; index < (count); index++)

// The bytes before the first whole word at `address`.
INLINE int head_bytes(__global const uchar *address) { return sizeof(T) < 4 ? -misalignment(address, 4) & 3 : 0; }

// LocalTile: work-items transpose blocks in registers, and gather them in local memory into lines of dst.
__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void transpose(INPUT(src), OUTPUT(dst), int rows, int cols) {
    // The spare word spreads a column over the banks.
    __local uint tile[LINES][LINE_WORDS + 1];
    uint item = get_local_id(0), block_x = item % ACROSS, first_block_y = item / ACROSS;
    int left = get_group_id(0) * LINES, top = get_group_id(1) * DOWN * BLOCK, x = left + block_x * BLOCK;
#define BLOCK_Y(round) (first_block_y + round * (ITEMS / ACROSS))
#define SRC_ROW(round, r) INPUT_ROW(T, src, LESSER(top + (int)BLOCK_Y(round) * BLOCK + r, rows - 1))
    uint blocks[ROUNDS][BLOCK][BLOCK_WORDS];
    bool is_aligned = sizeof(T) == 4 || (misalignment(src + src_offset, 4) | (src_step & 3)) == 0;
    if (is_aligned && x + BLOCK <= cols) {
        EACH(round, ROUNDS) EACH(r, BLOCK)
            LOAD_WORDS(uint, blocks[round][r], BLOCK_WORDS, SRC_ROW(round, r) + x * UNITS);
    } else if (sizeof(T) < 4 && x + BLOCK + 4 <= cols) {
        EACH(round, ROUNDS) EACH(r, BLOCK) LOAD_WORDS(T, blocks[round][r], BLOCK_WORDS, SRC_ROW(round, r) + x * UNITS);
    } else {
        EACH(round, ROUNDS) EACH(r, BLOCK) EACH(e, BLOCK * UNITS)
            PUT_ELEMENT(T, blocks[round][r], e, SRC_ROW(round, r)[LESSER(x + e / UNITS, cols - 1) * UNITS + e % UNITS]);
    }
    EACH(round, ROUNDS) EACH(line, BLOCK) {
        uint turned[BLOCK_WORDS];
        EACH(e, BLOCK * UNITS)
            PUT_ELEMENT(T, turned, e, ELEMENT(T, blocks[round][e / UNITS], line * UNITS + e % UNITS));
        EACH(w, BLOCK_WORDS) tile[block_x * BLOCK + line][BLOCK_Y(round) * BLOCK_WORDS + w] = turned[w];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    int lines = LESSER(cols - left, LINES), line_bytes = LESSER(rows - top, DOWN * BLOCK) * PIXEL_BYTES;
    __global uchar *corner = OUTPUT_ROW(uchar, dst, left) + (long)top * PIXEL_BYTES;
    EACH(round, LINES * LINE_WORDS / ITEMS) {
        uint index = item + round * ITEMS, line = index / LINE_WORDS, w = index % LINE_WORDS;
        __global uchar *start = corner + line * dst_step;
        int head = head_bytes(start);
        uint word = tile[line][w];
        if (sizeof(T) < 4) word = word_between(word, tile[line][LESSER(w + 1, (uint)LINE_WORDS - 1)], 8 * head);
        if (line < lines && head + 4 * w + 4 <= line_bytes) ((__global uint *)(start + head))[w] = word;
    }
    if (sizeof(T) == 4 || (head_bytes(corner) | ((dst_step | line_bytes) & 3)) == 0) return;
    // Each line has up to 3 bytes before its words, and up to 3 after.
    for (int index = item; index < lines * 8; index += ITEMS) {
        int line = index / 8, spare = index % 8;
        __global uchar *start = corner + line * dst_step;
        int head = LESSER(head_bytes(start), line_bytes);
        int at = spare < head ? spare : spare + ((line_bytes - head) & ~3);
        if (at < line_bytes) start[at] = (uchar)(tile[line][at / 4] >> at % 4 * 8);
    }
}

#endif
