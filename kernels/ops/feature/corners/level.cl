// The response that a corner must exceed: the part `alpha` of the greatest.
FINISHER(finish_level) {
    float level = is_empty(total) ? 0 : float_from_real(real_mul(real_from_key(total.greatest), alpha));
    OUTPUT_ROW(float, result, 0)[0] = GREATER(level, 0.0f);
}
