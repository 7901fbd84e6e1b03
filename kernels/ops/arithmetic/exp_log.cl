#if WORK_BYTES == 8
typedef long bits_t;
#define AS_BITS as_long
#define AS_WORK as_double
#define MANTISSA_BITS 52
#define EXPONENT_BIAS 1023
#define EXP_LIMIT 746
#define EXP_TERMS 14
#define LOG_TERMS 11
#define LOG2_E M_LOG2E
#define ROOT_OF_HALF M_SQRT1_2
#define LN2 M_LN2
#define LN2_REST 2.3190468138462996e-17
#else
typedef int bits_t;
#define AS_BITS as_int
#define AS_WORK as_float
#define MANTISSA_BITS 23
#define EXPONENT_BIAS 127
#define EXP_LIMIT 104
#define EXP_TERMS 8
#define LOG_TERMS 5
#define LOG2_E M_LOG2E_F
#define ROOT_OF_HALF M_SQRT1_2_F
#define LN2 M_LN2_F
#define LN2_REST -1.9046543e-9f
#endif

#define EXPONENT_UNIT ((bits_t)1 << MANTISSA_BITS)
// Adding this leaves the nearest integer in the low bits.
#define ROUNDER ((work_t)(EXPONENT_UNIT / 2 * 3))

INLINE work_t power_of_two(bits_t exponent) { return AS_WORK((exponent + EXPONENT_BIAS) << MANTISSA_BITS); }

// e^x = 2^n * e^rest, with |rest| <= ln(2) / 2.
INLINE work_t exponential(work_t x) {
    work_t bounded = x < -EXP_LIMIT ? -EXP_LIMIT : x > EXP_LIMIT ? EXP_LIMIT : x;
    work_t shifted = fma(bounded, LOG2_E, ROUNDER), n = shifted - ROUNDER;
    work_t rest = fma(n, -LN2_REST, fma(n, -LN2, bounded)), sum;
    FACTORIAL_SERIES(sum, rest, 0, 1, EXP_TERMS);
    // Two factors reach the results that overflow or underflow.
    bits_t exponent = (short)AS_BITS(shifted);
    return sum * power_of_two(exponent >> 1) * power_of_two(exponent - (exponent >> 1));
}

// |x| = 2^n * m with m within a factor of sqrt(2) of 1, and ln(m) = 2 atanh((m - 1) / (m + 1)).
INLINE work_t logarithm(work_t x) {
    // fabs may change a NaN's bits, on which the result depends.
    bits_t bits = AS_BITS(x) & ~AS_BITS((work_t)-0.0f), n = (bits - AS_BITS(ROOT_OF_HALF)) >> MANTISSA_BITS;
    work_t m = AS_WORK(bits - n * EXPONENT_UNIT), ratio = (m - 1) / (m + 1), sum = (work_t)2 / (2 * LOG_TERMS - 1);
    UNROLL for (int k = LOG_TERMS - 2; k >= 0; k--) sum = fma(sum, ratio * ratio, (work_t)2 / (2 * k + 1));
    return fma((work_t)(int)n, LN2, ratio * sum);
}

INLINE work_t root(work_t x) { return sqrt(x); }
INLINE work_t inverse_root(work_t x) { return 1 / sqrt(x); }

INLINE work_t real_power(work_t x, work_t power) {
    work_t positive = exponential(power * logarithm(x));
    return x < 0 ? NAN : (x == 0) & (power < 0) ? INFINITY : positive;
}
