// The moments about a point `by` before the origin, along x (axis 0) or y.
INLINE total_t shifted(total_t total, int axis, real_t by) {
    UNROLL for (int other = 0; other < 3; other++) {
        real_t sums[4];
        UNROLL for (int k = 0; k < 4; k++) sums[k] = total.m[LESSER(axis ? INDEX(other, k) : INDEX(k, other), 9)];
        shift_powers(sums, by);
        UNROLL for (int k = 0; k < 4; k++)
            if (k + other < 4) total.m[axis ? INDEX(other, k) : INDEX(k, other)] = sums[k];
    }
    return total;
}

// Ten raw moments, then seven central and seven normalised ones.
FINISHER(finish_moments) {
    const total_t raw = raw_moments(total);
    const real_t inverse = real_less(DOUBLE_EPSILON, real_abs(raw.m[0])) ? real_div(REAL(1), raw.m[0]) : REAL(0);
    const total_t central = shifted(shifted(raw, 0, -real_mul(raw.m[1], inverse)), 1, -real_mul(raw.m[2], inverse));
    const real_t second_order = real_mul(inverse, inverse);
    const real_t third_order = real_mul(second_order, real_sqrt(real_abs(inverse)));
    UNROLL for (int i = 0; i < 10; i++) RESULTS[i] = bits_of_real(raw.m[i]);
    UNROLL for (int i = 3; i < 10; i++) {
        RESULTS[7 + i] = bits_of_real(central.m[i]);
        RESULTS[14 + i] = bits_of_real(real_mul(central.m[i], i < 6 ? second_order : third_order));
    }
}
