INLINE real_t norm_of(total_t total, int kind) {
    real_t sum = real_from_sum(across_channels(total, kind));
    return TAKES_ROOT ? real_sqrt(sum) : sum;
}

FINISHER(finish_norm) {
#if HAS_SECOND_TERM
    RESULTS[0] = bits_of_real(real_div(norm_of(total, 0), real_add(norm_of(total, 1), DOUBLE_EPSILON)));
#else
    RESULTS[0] = TAKES_ROOT ? bits_of_real(norm_of(total, 0)) : bits_of_sum(across_channels(total, 0));
#endif
}

// `alpha` is the peak value.
FINISHER(finish_psnr) {
    real_t error = real_sqrt(real_div(norm_of(total, 0), real_from_long(pixels)));
    RESULTS[0] = bits_of_real(real_mul(REAL(20), real_log10(real_div(alpha, real_add(error, DOUBLE_EPSILON)))));
}

// The scale and shift that bring the norm to `alpha`.
FINISHER(finish_normalize) {
    real_t norm = norm_of(total, 0), scale = real_less(DOUBLE_EPSILON, norm) ? real_div(alpha, norm) : REAL(0);
    PUT_FACTORS(scale, REAL(0));
}
