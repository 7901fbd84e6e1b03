// As in OpenCV, a column's part and a row's part of a coordinate are each rounded to 1/1024 pixel.

#define TERMS 2
#define TERM_BITS 10

INLINE int rounded_term(fixed_t value) {
    long nearest = WHOLE(value) + (FRACTION(value) > (1UL << 63) - (WHOLE(value) & 1));
    return CLAMPED(nearest, -1000000000L, 1000000000L);
}

INLINE void column_terms(int x, PARAMETERS, int *terms) {
    UNROLL for (int t = 0; t < TERMS; t++) terms[t] = rounded_term(column_part(transform.forms[t], x));
}

INLINE void row_terms(int y, PARAMETERS, int *terms) {
    UNROLL for (int t = 0; t < TERMS; t++)
        terms[t] = rounded_term(row_part(transform.forms[t], y)) + (1 << (TERM_BITS - GRID_BITS - 1));
}

INLINE place_t locate(const int *column, const int *row, int x, int y, PARAMETERS) {
    return place_at((column[0] + row[0]) >> (TERM_BITS - GRID_BITS), (column[1] + row[1]) >> (TERM_BITS - GRID_BITS));
}
