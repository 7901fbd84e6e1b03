// Places and weights from a table. For each term in turn it has every column's value, then every row's.

#define TERMS (TAPS == 1 ? 1 : 1 + TAPS)
#define PARAMETERS __global const int *table, int2 size, float2 box
#define PASSED table, size, box

INLINE void column_terms(int x, PARAMETERS, int *terms) {
    UNROLL for (int t = 0; t < TERMS; t++) terms[t] = table[t * (size.x + size.y) + x];
}

INLINE void row_terms(int y, PARAMETERS, int *terms) { column_terms(size.x + y, PASSED, terms); }

INLINE place_t locate(const int *column, const int *row, int x, int y, PARAMETERS) {
    return (place_t){column[0], row[0], 0, 0};
}

INLINE void weigh(const int *terms, int phase, PARAMETERS, weight_t *weights) {
    UNROLL for (int t = 1; t < TERMS; t++) weights[t - 1] = JOIN(as_, WEIGHT_T)(terms[t]);
}
