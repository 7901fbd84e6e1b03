// Looks each pixel up in the four nearest tiles' tables, and blends those by its distances from their centres.

// A pixel's cell along one axis, and the weight of the tile after it.
typedef struct {
    REFILLED int cell;
    REFILLED float weight;
} place_t;

INLINE place_t place_of(int position, float inverse_side, int tiles) {
    float at = (float)position * inverse_side - 0.5f;
    int before = (int)at - (at < 0.0f);
    return (place_t){LESSER(before + 1, tiles), at - (float)before};
}

// A GPU converts integers slowly, so it puts them in the low bits of 2^23.
INLINE float as_level(uint entry) {
    return CPU_SCHEDULE ? (float)(int)entry : as_float(entry | 0x4B000000) - 8388608.0f;
}

INLINE T blend(__global const uint *tables, int2 tiles, int shift, place_t x, place_t y, T value) {
    const int bins = 1 << 8 * BYTES >> shift, bin = value >> shift;
    float levels[4];
#if BYTES == 1
    uint entries = tables[(y.cell * (tiles.x + 1) + x.cell) * bins + bin];
    UNROLL for (int corner = 0; corner < 4; corner++) levels[corner] = as_level(entries >> 8 * corner & 255);
#else
    UNROLL for (int corner = 0; corner < 4; corner++) {
        int tile = tile_beside(y.cell, corner / 2, tiles.y) * tiles.x + tile_beside(x.cell, corner % 2, tiles.x);
        // A CPU gathers only whole words.
        int entry = tile * bins + bin;
        levels[corner] = as_level(tables[entry >> 1] >> 16 * (entry & 1) & 0xFFFF);
    }
#endif
    float above = levels[0] * (1.0f - x.weight) + levels[1] * x.weight;
    float below = levels[2] * (1.0f - x.weight) + levels[3] * x.weight;
    return rounded(above * (1.0f - y.weight) + below * y.weight) << shift;
}

// A work-item takes RUN pixels of STRIP_ROWS rows. `dst` may be `src`.
__kernel void clahe_blend(INPUT(src), OUTPUT(dst), int rows, int cols, __global const uint *restrict tables, int2 tiles,
                          float2 inverse_size, int given_shift) {
    const int left = get_global_id(0) * RUN, top = get_global_id(1) * STRIP_ROWS, length = LESSER(cols - left, RUN);
    const int shift = IS_SHIFTED ? given_shift : 0;
    if (left >= cols || top >= rows) return;
#if CPU_SCHEDULE
    int cells[RUN];
    float weights[RUN];
    for (int i = 0; i < length; i++) {
        place_t across = place_of(left + i, inverse_size.x, tiles.x);
        cells[i] = across.cell, weights[i] = across.weight;
    }
    for (int y = top; y < LESSER(top + STRIP_ROWS, rows); y++) {
        const place_t down = place_of(y, inverse_size.y, tiles.y);
        __global const T *from = INPUT_ROW(T, src, y) + left;
        __global T *to = OUTPUT_ROW(T, dst, y) + left;
        VECTORIZE(16) for (long i = 0; i < length; i++)
            to[i] = blend(tables, tiles, shift, (place_t){cells[i], weights[i]}, down, from[i]);
    }
#else
    place_t across[RUN];
    UNROLL for (int i = 0; i < RUN; i++) across[i] = place_of(left + i, inverse_size.x, tiles.x);
    uint words[STRIP_ROWS][WORDS_FOR(T, RUN)];
    // An unaligned load reads a little past its run. The last row has no room for that, and in place it would race.
    if (length == RUN && top + STRIP_ROWS < rows && (src != dst || (src_offset | src_step) % 4 == 0)) {
        UNROLL for (int r = 0; r < STRIP_ROWS; r++)
            LOAD_RUN(T, words[r], WORDS_FOR(T, RUN), INPUT_ROW(T, src, top + r) + left);
    } else {
        UNROLL for (int r = 0; r < STRIP_ROWS; r++) {
            __global const T *from = INPUT_ROW(T, src, LESSER(top + r, rows - 1)) + left;
            UNROLL for (int i = 0; i < RUN; i++) PUT_ELEMENT(T, words[r], i, from[LESSER(i, length - 1)]);
        }
    }
    UNROLL for (int r = 0; r < STRIP_ROWS; r++) {
        const place_t down = place_of(top + r, inverse_size.y, tiles.y);
        uint blended[WORDS_FOR(T, RUN)];
        UNROLL for (int i = 0; i < RUN; i++)
            PUT_ELEMENT(T, blended, i, blend(tables, tiles, shift, across[i], down, ELEMENT(T, words[r], i)));
        if (top + r < rows) STORE_ELEMENTS(T, blended, RUN, OUTPUT_ROW(T, dst, top + r) + left, 0, length);
    }
#endif
}
