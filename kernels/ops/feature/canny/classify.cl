// Canny's first step: gradients, suppression of non-maxima and the two thresholds. For each 32 pixels of a row, `bits`
// gets a word of candidates and a word of the strong ones among them. With FUSED_SOBEL, `src` is the image and the 3x3
// gradients never reach memory; otherwise `src` and `src_dy` are the gradients.

#define PARAMETERS AREA(src), AREA(src_dy), OUTPUT(bits), uint low, uint high

// The magnitudes round a pixel are three rows of three, `apart` entries from each other.
// 13573 and 79109 are tan 22.5 and tan 67.5 degrees times 2^15.
INLINE bool is_peak(int dx, int dy, const uint *above, const uint *level, const uint *below, long apart) {
    uint across = absolute(dx), along = absolute(dy) << 15;
    bool is_horizontal = along < 13573 * across, is_vertical = along > 79109 * across, falls = (dx ^ dy) >= 0;
    uint up_left = above[0], up = above[apart], up_right = above[2 * apart];
    uint left = level[0], own = level[apart], right = level[2 * apart];
    uint down_left = below[0], down = below[apart], down_right = below[2 * apart];
    uint before = falls ? up_left : up_right, after = falls ? down_right : down_left;
    before = is_vertical ? up : before, after = is_vertical ? down : after;
    before = is_horizontal ? left : before, after = is_horizontal ? right : after;
    return (own > before) & (own + (is_horizontal | is_vertical) > after);
}

// From AT(row, column), the image's pixels in the 3x3 block.
#define SOBEL_DX(AT) ((AT(0, 2) + 2 * AT(1, 2) + AT(2, 2)) - (AT(0, 0) + 2 * AT(1, 0) + AT(2, 0)))
#define SOBEL_DY(AT) ((AT(2, 0) - AT(0, 0)) + 2 * (AT(2, 1) - AT(0, 1)) + (AT(2, 2) - AT(0, 2)))

// Where the flags of the 8 pixels from x on go; their strong bits are 4 bytes further.
#define FLAG_BYTE(x, y) (OUTPUT_ROW(uchar, bits, y) + (x) / 32 * 8 + (x) / 8 % 4)

#if CPU_SCHEDULE

typedef struct {
    short dx[LINE + 2], dy[LINE + 2];
    uint magnitudes[LINE + 2];
} line_t;

// Fills `line` for the `length` pixels from column `left` on; magnitudes outside the image are 0.
INLINE void find_gradients(AREA(src), AREA(src_dy), int left, int y, int length, line_t *line) {
    int begin = GREATER(-left, 0), end = (uint)y < (uint)src_rows ? LESSER(length, src_cols - left) : begin;
#if FUSED_SOBEL
    __global const uchar *rows[3];
    UNROLL for (int r = 0; r < 3; r++) rows[r] = INPUT_ROW(uchar, src, CLAMPED(y - 1 + r, 0, src_rows - 1));
    long one = opaque(1);
#define INSIDE(r, c) rows[r][left + i - 1 + c * one]
#define AT_EDGE(r, c) rows[r][CLAMPED(left + i - 1 + c, 0, src_cols - 1)]
    VECTORIZE(32) for (long i = GREATER(1 - left, 0); i < LESSER(end, src_cols - 1 - left); i++)
        line->dx[i] = SOBEL_DX(INSIDE), line->dy[i] = SOBEL_DY(INSIDE);
    for (int side = 0; side < 2 && begin < end; side++) {
        int i = side ? end - 1 : begin;
        line->dx[i] = SOBEL_DX(AT_EDGE), line->dy[i] = SOBEL_DY(AT_EDGE);
    }
#else
    VECTORIZE(32) for (long i = begin; i < end; i++)
        line->dx[i] = INPUT_ROW(short, src, y)[left + i], line->dy[i] = INPUT_ROW(short, src_dy, y)[left + i];
#endif
    line->magnitudes[0] = 0;
    VECTORIZE(16) for (long i = begin; i < end; i++) line->magnitudes[i] = magnitude(line->dx[i], line->dy[i]);
    for (long i = end; i < length; i++) line->magnitudes[i] = line->dx[i] = line->dy[i] = 0;
}

// RowLoop: a work-item walks a band of LINE columns, keeping three lines of gradients.
__kernel void classify(PARAMETERS) {
    line_t lines[3];
    __attribute__((aligned(8))) uchar flags[LINE];
    int x = get_global_id(0) * LINE, top = get_global_id(1) * STRIP_ROWS;
    int length = LESSER(LINE, (src_cols + 31) / 32 * 32 - x);
    long one = opaque(1);
    for (int r = 0; r < LESSER(STRIP_ROWS, src_rows - top) + 2; r++) {
        const line_t *above = &lines[(r + 1) % 3], *level = &lines[(r + 2) % 3], *below = &lines[r % 3];
        find_gradients(PASS_AREA(src), PASS_AREA(src_dy), x - 1, top - 1 + r, length + 2, &lines[r % 3]);
        if (r < 2) continue;
        VECTORIZE(16) for (long i = 0; i < length; i++) {
            uint own = level->magnitudes[i + one];
            bool peaks = is_peak(level->dx[i + 1], level->dy[i + 1], above->magnitudes + i, level->magnitudes + i,
                                 below->magnitudes + i, one);
            flags[i] = peaks * ((own > low) + 2 * (own > high));
        }
        for (int i = 0; i < length; i += 8) {
            // The product gathers the low bit of each of eight bytes into the top byte.
            ulong eight = as_ulong(vload8(0, flags + i));
            UNROLL for (int plane = 0; plane < 2; plane++)
                FLAG_BYTE(x + i, top + r - 2)[4 * plane] = (eight >> plane & 0x0101010101010101UL) * 0x0102040810204080UL >> 56;
        }
    }
}

#else

// RegisterStrip: a work-item takes 8 columns of STRIP_ROWS rows.
__kernel void classify(PARAMETERS) {
    int x = get_global_id(0) * 8, top = get_global_id(1) * STRIP_ROWS;
    if (x >= (src_cols + 31) / 32 * 32 || top >= src_rows) return;
#if FUSED_SOBEL
    LOAD_WINDOW(pixels, uchar, 1, STRIP_ROWS + 4, 12, src, x - 2, top - 2, 0)
#define AT(row, column) ((int)ELEMENT(uchar, pixels[r + row], i + column))
#define DX SOBEL_DX(AT)
#define DY SOBEL_DY(AT)
#else
    LOAD_WINDOW(all_dx, short, 1, STRIP_ROWS + 2, 10, src, x - 1, top - 1, 0)
    LOAD_WINDOW(all_dy, short, 1, STRIP_ROWS + 2, 10, src_dy, x - 1, top - 1, 0)
#define DX ELEMENT(short, all_dx[r], i)
#define DY ELEMENT(short, all_dy[r], i)
#endif
    int dx[3][10], dy[3][10];
    uint magnitudes[3][10], column_masks[10];
    UNROLL for (int i = 0; i < 10; i++) column_masks[i] = (uint)(x - 1 + i) < (uint)src_cols ? ~0u : 0;
    UNROLL for (int r = 0; r < STRIP_ROWS + 2; r++) {
        const int above = (r + 1) % 3, level = (r + 2) % 3, below = r % 3;
        uint row_mask = (uint)(top - 1 + r) < (uint)src_rows ? ~0u : 0;
        UNROLL for (int i = 0; i < 10; i++) {
            dx[below][i] = DX, dy[below][i] = DY;
            magnitudes[below][i] = magnitude(dx[below][i], dy[below][i]) & column_masks[i] & row_mask;
        }
        if (r < 2) continue;
        uint candidates = 0, strong = 0;
        UNROLL for (int i = 0; i < 8; i++) {
            uint own = magnitudes[level][i + 1];
            bool peaks = is_peak(dx[level][i + 1], dy[level][i + 1], magnitudes[above] + i, magnitudes[level] + i,
                                 magnitudes[below] + i, 1);
            candidates |= peaks & (own > low) ? 1 << i : 0;
            strong |= own > high ? 1 << i : 0;
        }
        if (top + r - 2 >= src_rows) return;
        FLAG_BYTE(x, top + r - 2)[0] = candidates;
        FLAG_BYTE(x, top + r - 2)[4] = candidates & strong;
    }
}

#endif
