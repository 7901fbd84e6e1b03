// Lists the accumulator's peaks as keys: the one with most votes is the least. Rows are padded to whole runs.

#define PARAMETERS INPUT(votes), int bins, int threshold
#define ARGUMENTS PASS(votes), bins, threshold

INLINE uint marks(PARAMETERS, int x, int angle) {
    __global const int *own = INPUT_ROW(int, votes, angle + 1) + x;
    GATHER_BITS(peaks, RUN, i, own[i] > threshold)
    peaks &= ~bits_below(1 - x) & bits_below(bins - 1 - x);
    for (uint rest = peaks; rest; rest &= rest - 1) {
        const int i = first_set(rest);
        const int before = INPUT_ROW(int, votes, angle)[x + i], after = INPUT_ROW(int, votes, angle + 2)[x + i];
        peaks ^= (uint)((own[i] <= own[i - 1]) | (own[i] < own[i + 1]) | (own[i] <= before) | (own[i] < after)) << i;
    }
    return peaks;
}

INLINE void emit(PARAMETERS, OUTPUT(keys), uint rank, int bin, int angle) {
    OUTPUT_ROW(ulong, keys, 0)[rank] = upsample(~INPUT_ROW(uint, votes, angle + 1)[bin], (uint)angle * bins + bin);
}
