// Places from maps. MAPS is their kind; a relative map holds distances from the output pixel.

#define TERMS 1

INLINE void column_terms(int x, PARAMETERS, int *terms) { terms[0] = is_relative ? x << GRID_BITS : 0; }

INLINE void row_terms(int y, PARAMETERS, int *terms) { column_terms(y, PASSED, terms); }

INLINE int mapped(int axis, long x, int y, PARAMETERS) {
#if MAPS == FLOAT_PLANES
    return on_grid(axis ? INPUT_ROW(float, map2, y)[x] : INPUT_ROW(float, map1, y)[x], GRID_BITS);
#elif MAPS == FLOAT_PAIRS
    return on_grid(INPUT_ROW(float, map1, y)[2 * x + axis], GRID_BITS);
#else
    int phase = MAPS == FIXED_PAIRS ? phase_of(INPUT_ROW(ushort, map2, y)[x], axis) : 0;
    int steps = INPUT_ROW(short, map1, y)[2 * x + axis] * PHASES + phase;
    return TAPS == 1 ? (steps + PHASES / 2) >> PHASE_BITS : steps;
#endif
}

INLINE place_t locate(const int *column, const int *row, int x, int y, PARAMETERS) {
    return place_at(column[0] + mapped(0, x, y, PASSED), row[0] + mapped(1, x, y, PASSED));
}
