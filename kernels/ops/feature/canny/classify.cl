// Canny's first step: gradients, suppression of non-maxima and the two thresholds. For each 32 pixels of a row, `bits`
// gets a word of candidates and a word of the strong ones among them. With FUSED_SOBEL, `src` is the image and the 3x3
// gradients never reach memory; otherwise `src` and `src_dy` are the gradients.

#if FUSED_SOBEL
#define SOURCES AREA(src)
#define PASS_SOURCES PASS_AREA(src)
#else
#define SOURCES AREA(src), AREA(src_dy)
#define PASS_SOURCES PASS_AREA(src), PASS_AREA(src_dy)
#endif
// This kernel also empties the list of the next ones, which saves a launch.
#define PARAMETERS SOURCES, __global uchar *bits, __global uint *forest, int2 levels

// What a pixel's magnitude must exceed to be a candidate: `low`, and its two neighbours across the edge. The magnitudes
// round it are three rows of three, `apart` entries from each other.
INLINE magnitude_t bar(float dx, float dy, const magnitude_t *above, const magnitude_t *level, const magnitude_t *below,
                       long apart, magnitude_t low) {
    // tan 22.5 and tan 67.5 degrees as OpenCV rounds them. One fma leaves the sign of each comparison exact.
    bool is_horizontal = fma(fabs(dx), 13573.0f / 32768, -fabs(dy)) > 0;
    bool is_vertical = fma(fabs(dx), 79109.0f / 32768, -fabs(dy)) < 0, falls = dx * dy >= 0;
    magnitude_t up_left = above[0], up = above[apart], up_right = above[2 * apart], left = level[0];
    // A tie with the pixel to the right or below is a win.
    magnitude_t right = level[2 * apart] - 1, down = below[apart] - 1;
    magnitude_t down_left = below[0], down_right = below[2 * apart];
    magnitude_t before = falls ? up_left : up_right, after = falls ? down_right : down_left;
    before = is_vertical ? up : before, after = is_vertical ? down : after;
    before = is_horizontal ? left : before, after = is_horizontal ? right : after;
#if CPU_DEVICE
    before = GREATER(before, after);
    return GREATER(before, low);
#else
    return max(max(before, after), low);
#endif
}

// From AT(row, column), the pixels of the 3x3 block. Differences come first, so the pixels may all share an offset.
#define SMOOTH(a, b, c) fma((float)(b), 2.0f, (float)((a) + (c)))
#define SOBEL_DX(AT) SMOOTH(AT(0, 2) - AT(0, 0), AT(1, 2) - AT(1, 0), AT(2, 2) - AT(2, 0))
#define SOBEL_DY(AT) SMOOTH(AT(2, 0) - AT(0, 0), AT(2, 1) - AT(0, 1), AT(2, 2) - AT(0, 2))

// Where the flags of the 8 pixels from x on go; their strong bits are 4 bytes further.
#define FLAG_BYTE(x, y) (bits + ((long)(y) * ((src_cols + 31) / 32) + (x) / 32) * 8 + (x) / 8 % 4)

#if CPU_SCHEDULE

typedef struct {
    float dx[LINE + 2], dy[LINE + 2];
    magnitude_t magnitudes[LINE + 2];
} line_t;

INLINE void put_gradient(line_t *line, long i, float dx, float dy) {
    line->dx[i] = dx, line->dy[i] = dy, line->magnitudes[i] = magnitude(dx, dy);
}

// Fills `line` for the `length` pixels from column `left` on; outside the image all is 0.
INLINE void find_gradients(SOURCES, int left, int y, int length, line_t *line) {
    int begin = GREATER(-left, 0), end = (uint)y < (uint)src_rows ? LESSER(length, src_cols - left) : begin;
    put_gradient(line, 0, 0, 0);
#if FUSED_SOBEL
    __global const uchar *rows[3];
    UNROLL for (int r = 0; r < 3; r++) rows[r] = INPUT_ROW(uchar, src, CLAMPED(y - 1 + r, 0, src_rows - 1));
    long one = opaque(1);
#define INSIDE(r, c) rows[r][left + i - 1 + c * one]
#define AT_EDGE(r, c) rows[r][CLAMPED(left + i - 1 + c, 0, src_cols - 1)]
    VECTORIZE(16) for (long i = GREATER(1 - left, 0); i < LESSER(end, src_cols - 1 - left); i++)
        put_gradient(line, i, SOBEL_DX(INSIDE), SOBEL_DY(INSIDE));
    for (int side = 0; side < 2 && begin < end; side++) {
        int i = side ? end - 1 : begin;
        put_gradient(line, i, SOBEL_DX(AT_EDGE), SOBEL_DY(AT_EDGE));
    }
#else
    VECTORIZE(16) for (long i = begin; i < end; i++)
        put_gradient(line, i, INPUT_ROW(short, src, y)[left + i], INPUT_ROW(short, src_dy, y)[left + i]);
#endif
    for (long i = end; i < length; i++) put_gradient(line, i, 0, 0);
}

// RowLoop: a work-item walks a band of LINE columns, keeping three lines of gradients.
__kernel void classify(PARAMETERS) {
    line_t lines[3];
    ulong eights[LINE / 8];
    int x = get_global_id(0) * LINE, top = get_global_id(1) * STRIP_ROWS;
    int length = LESSER(LINE, (src_cols + 31) / 32 * 32 - x);
    if (x == 0 && top == 0) forest[0] = 0;
    long one = opaque(1);
    for (int r = 0; r < LESSER(STRIP_ROWS, src_rows - top) + 2; r++) {
        const line_t *above = &lines[(r + 1) % 3], *level = &lines[(r + 2) % 3], *below = &lines[r % 3];
        find_gradients(PASS_SOURCES, x - 1, top - 1 + r, length + 2, &lines[r % 3]);
        if (r < 2) continue;
        VECTORIZE(16) for (long i = 0; i < length; i++) {
            magnitude_t own = level->magnitudes[i + one];
            magnitude_t least = bar(level->dx[i + 1], level->dy[i + 1], above->magnitudes + i, level->magnitudes + i,
                                    below->magnitudes + i, one, levels.x);
            ((uchar *)eights)[i] = (own > least) * (1 + 2 * (own > levels.y));
        }
        // The product gathers the low bit of each of eight bytes into the top byte.
        __global uchar *flags = FLAG_BYTE(x, top + r - 2);
        for (uint i = 0; i < length / 8; i++)
            UNROLL for (int plane = 0; plane < 2; plane++)
                flags[i / 4 * 8 + i % 4 + 4 * plane] =
                    (eights[i] >> plane & 0x0101010101010101) * 0x0102040810204080 >> 56;
    }
}

#else

// Shifts in a 1 if `difference` is negative.
#define WITH_SIGN(flags, difference) word_between(as_uint(difference), flags, 31)

// RegisterStrip: a work-item takes 8 columns of STRIP_ROWS rows.
__kernel void classify(PARAMETERS) {
    int x = get_global_id(0) * 8, top = get_global_id(1) * STRIP_ROWS;
    if (x >= (src_cols + 31) / 32 * 32 || top >= src_rows) return;
    if (x == 0 && top == 0) forest[0] = 0;
    src_border = BORDER_REPLICATE;
#if FUSED_SOBEL
    LOAD_WINDOW(pixels, uchar, 1, STRIP_ROWS + 4, 12, src, x - 2, top - 2, 0)
    // 2^23 plus the pixel, with no conversion.
#define AT(row, column) as_float(0x4b000000 | ELEMENT(uchar, pixels[r + row], i + column))
#define DX SOBEL_DX(AT)
#define DY SOBEL_DY(AT)
#else
    LOAD_WINDOW(all_dx, short, 1, STRIP_ROWS + 2, 10, src, x - 1, top - 1, 0)
    LOAD_WINDOW(all_dy, short, 1, STRIP_ROWS + 2, 10, src_dy, x - 1, top - 1, 0)
#define DX ELEMENT(short, all_dx[r], i)
#define DY ELEMENT(short, all_dy[r], i)
#endif
    float dx[3][10], dy[3][10];
    magnitude_t magnitudes[3][10], low = levels.x, high = levels.y;
    UNROLL for (int r = 0; r < STRIP_ROWS + 2; r++) {
        const int above = (r + 1) % 3, level = (r + 2) % 3, below = r % 3;
        magnitude_t has_row = (uint)(top - 1 + r) < (uint)src_rows;
        UNROLL for (int i = 0; i < 10; i++) {
            magnitude_t has_column = (uint)(x - 1 + i) < (uint)src_cols;
            dx[below][i] = DX, dy[below][i] = DY;
            magnitudes[below][i] = magnitude(dx[below][i], dy[below][i]) * has_column * has_row;
        }
        if (r >= 2) {
            uint candidates = 0, strong = 0;
            UNROLL for (int i = 7; i >= 0; i--) {
                magnitude_t own = magnitudes[level][i + 1];
                magnitude_t least = bar(dx[level][i + 1], dy[level][i + 1], magnitudes[above] + i,
                                        magnitudes[level] + i, magnitudes[below] + i, 1, low);
                candidates = WITH_SIGN(candidates, least - own);
                strong = WITH_SIGN(strong, high - own);
            }
            __global uchar *flags = FLAG_BYTE(x, top + r - 2);
            if (top + r - 2 < src_rows) flags[0] = candidates, flags[4] = candidates & strong;
        }
    }
}

#endif
