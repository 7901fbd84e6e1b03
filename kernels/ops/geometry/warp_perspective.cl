// Divides with 46 bits in floats. The host scales each form to under 2^22, so that whole parts add exactly; a term is
// a whole part or a fraction, and `units` restores the numerators' scales.

#define TERMS 6

INLINE void split_term(fixed_t value, float unit, int *pair) {
    pair[0] = as_int((float)(int)WHOLE(value) * unit);
    pair[1] = as_int((float)(uint)(FRACTION(value) >> 32) * 0x1p-32f * unit);
}

#define UNIT(form) ((form) == 0 ? units.x : (form) == 1 ? units.y : 1.0f)

INLINE void column_terms(int x, PARAMETERS, int *terms) {
    UNROLL for (int f = 0; f < 3; f++) split_term(column_part(transform.forms[f], x), UNIT(f), terms + 2 * f);
}

INLINE void row_terms(int y, PARAMETERS, int *terms) {
    UNROLL for (int f = 0; f < 3; f++) split_term(row_part(transform.forms[f], y), UNIT(f), terms + 2 * f);
}

// The nearest integer to a quotient: an estimate, corrected by its remainder.
INLINE int nearest_quotient(const float *numerator, const float *divisor, float inverse) {
    float shifted = fma(numerator[0] + numerator[1], inverse, ROUNDER), estimate = shifted - ROUNDER;
    float remainder = fma(-estimate, divisor[0], numerator[0]) + fma(-estimate, divisor[1], numerator[1]);
    return steps_in(fma(remainder, inverse, shifted), GRID_BITS);
}

INLINE place_t locate(const int *column, const int *row, int x, int y, PARAMETERS) {
    float sums[TERMS];
    UNROLL for (int t = 0; t < TERMS; t++) sums[t] = as_float(column[t]) + as_float(row[t]);
    float divisor = sums[4] + sums[5], reciprocal = inverse_of(divisor);
    // As in OpenCV, a point at infinity samples the origin.
    float inverse = divisor == 0.0f ? 0.0f : reciprocal;
    return place_at(nearest_quotient(sums, sums + 4, inverse), nearest_quotient(sums + 2, sums + 4, inverse));
}
