// The mean of one slot over the selected pixels; 0 if there are none.
INLINE real_t mean_in(total_t total, int slot, long pixels) {
    return real_div(real_from_sum(total.sums[slot]), real_from_long(GREATER(SELECTED_PIXELS, 1)));
}

FINISHER(finish_total) { RESULTS[0] = bits_of_sum(across_channels(total, 0)); }

FINISHER(finish_sum) {
    UNROLL for (int c = 0; c < 4; c++) RESULTS[c] = c < CHANNELS ? bits_of_sum(total.sums[c % CHANNELS]) : 0;
}

FINISHER(finish_mean) {
    UNROLL for (int c = 0; c < 4; c++)
        RESULTS[c] = c < CHANNELS ? bits_of_real(mean_in(total, c % CHANNELS, pixels)) : 0;
}

#if HAS_SECOND_TERM
FINISHER(finish_mean_std_dev) {
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        real_t mean = mean_in(total, c, pixels);
        real_t variance = real_sub(mean_in(total, CHANNELS + c, pixels), real_mul(mean, mean));
        *OUTPUT_ROW(long, result, c) = bits_of_real(mean);
        *OUTPUT_ROW(long, second, c) = real_less(variance, REAL(0)) ? 0 : bits_of_real(real_sqrt(variance));
    }
}
#endif
