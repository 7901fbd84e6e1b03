#if WORK_IS_FLOAT
INLINE work_t product(work_t a, work_t b) { return a * b; }
#else
INLINE work_t product(work_t a, work_t b) { return (work_t)((uint)a * (uint)b); }
#endif

// By squaring. `power` is below 2^POWER_BITS.
INLINE work_t whole_power(work_t base, uint power) {
    work_t result = 1;
    UNROLL for (int bit = 0; bit < POWER_BITS; bit++) {
        work_t factor = power >> bit & 1 ? base : 1;
        result = product(result, factor);
        base = product(base, base);
    }
    return result;
}

INLINE work_t inverse_power(work_t base, uint power) {
#if WORK_IS_FLOAT
    return whole_power(1 / base, power);
#else
    // A half rounds away from 0 here, and 1 / 0 saturates.
    work_t size = base == 1 || base == (work_t)-1 || (power == 1 && (base == 2 || base == (work_t)-2));
    return base == 0 ? INT_MAX : base < 0 && power % 2 ? -size : size;
#endif
}
