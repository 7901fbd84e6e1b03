// Lists the peaks of the responses as keys: the strongest is the least, and of equals the later. Rows are padded to
// whole runs. With an even block, the first row and column mirror the second but for rounding, so `start` skips them.

#define PARAMETERS INPUT(responses), int rows, int cols, int start, __global const float *level, INPUT(mask)
#define ARGUMENTS PASS(responses), rows, cols, start, level, PASS(mask)

INLINE uint marks(PARAMETERS, int x, int y) {
    if (y == 0 || y == rows - 1) return 0;
    __global const float *own = INPUT_ROW(float, responses, y) + x;
    const float least = *level;
    const long one = CPU_SCHEDULE ? opaque(1) : 1;
    GATHER_BITS(peaks, RUN, i,
                (own[i] > least) & ((own[i] >= own[i - one]) | (x + (int)i == start)) & (own[i] >= own[i + one]))
    peaks &= ~bits_below(1 - x) & bits_below(cols - 1 - x);
    for (uint rest = peaks; rest; rest &= rest - 1) {
        const int i = first_set(rest);
        bool is_peak = !mask || INPUT_ROW(uchar, mask, y)[x + i] != 0;
        UNROLL for (int n = 0; n < 6; n++) {
            const int row = n < 3 ? GREATER(y - 1, start) : y + 1, column = GREATER(x + i - 1 + n % 3, start);
            is_peak &= own[i] >= INPUT_ROW(float, responses, row)[column];
        }
        peaks ^= (uint)!is_peak << i;
    }
    return peaks;
}

// Positive floats sort as their bits do.
INLINE void emit(PARAMETERS, OUTPUT(keys), uint rank, int x, int y) {
    OUTPUT_ROW(ulong, keys, 0)[rank] = ~upsample(INPUT_ROW(uint, responses, y)[x], (uint)y * cols + x);
}
