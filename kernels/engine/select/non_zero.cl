// The marks of the elements of type T that are not 0, from x on in a row of `cols`.
INLINE uint non_zero_marks(__global const T *row, int x, int cols) {
    // An unaligned load reads a little past its run.
    if (x + RUN + 4 > cols) {
        uint last = 0;
        for (int i = 0; i < LESSER(cols - x, RUN); i++) last |= (uint)(row[x + i] != 0) << i;
        return last;
    }
#if CPU_SCHEDULE
    GATHER_BITS(whole, RUN, i, (row + x)[i] != 0)
#else
    uint words[WORDS_FOR(T, RUN)];
    LOAD_RUN(T, words, WORDS_FOR(T, RUN), row + x);
    GATHER_BITS(whole, RUN, i, ELEMENT(T, words, i) != 0)
#endif
    return whole;
}
