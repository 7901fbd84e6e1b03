// The least and the greatest value, then the column and row of each.
FINISHER(finish_min_max_loc) {
    const bool found = !is_empty(total);
    const long places[2] = {found ? total.least_at : -1, found ? total.greatest_at : -1};
    RESULTS[0] = found ? bits_of_real(real_from_key(total.least)) : 0;
    RESULTS[1] = found ? bits_of_real(real_from_key(total.greatest)) : 0;
    UNROLL for (int i = 0; i < 4; i++) RESULTS[2 + i] = bits_of_long((int)(places[i / 2] >> i % 2 * 32));
}

// The scale and shift that bring the values' range to that from `alpha` to `beta`.
FINISHER(finish_normalize) {
    real_t least = is_empty(total) ? REAL(0) : real_from_key(total.least);
    real_t range = is_empty(total) ? REAL(0) : real_sub(real_from_key(total.greatest), least);
    real_t scale = real_less(DOUBLE_EPSILON, range) ? real_div(real_sub(beta, alpha), range) : REAL(0);
    // With a float scale, this shift takes the least value to `alpha` exactly.
    if (RESULT_BYTES == 4) scale = REAL(float_from_real(scale));
    PUT_FACTORS(scale, real_sub(alpha, real_mul(least, scale)));
}
