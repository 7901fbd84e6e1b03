// Numbers more precise than a float on any device: doubles where it has them, else the sum of two floats, which has
// 48 bits and a float's range. Either leaves the device as a double's bits.

#if HAS_DOUBLES

typedef double real_t;

#define real_from_long(value) ((double)(value))
#define real_from_int real_from_long
#define real_from_float real_from_long
#define real_from_double real_from_long
#define real_from_argument(both) as_double((both).x)
#define float_from_real(value) ((float)(value))
#define double_from_real(value) (value)
#define real_add(a, b) ((a) + (b))
#define real_mul(a, b) ((a) * (b))
#define real_mul_add(a, b, c) (CPU_DEVICE ? (a) * (b) + (c) : fma(a, b, c))
#define real_div(a, b) ((a) / (b))
#define real_less(a, b) ((a) < (b))
#define real_abs fabs
#define real_sqrt sqrt
#define real_log10 log10
#define bits_of_real as_long
#define bits_of_long(value) as_long((double)(value))

#else

typedef float2 real_t;

INLINE real_t real_from_float(float value) { return (float2)(value, 0.0f); }

// The sum and its rounding error. An infinity has no error.
INLINE real_t exact_sum(float a, float b) {
    float sum = a + b, moved = sum - a;
    return (float2)(sum, isfinite(sum) ? (a - (sum - moved)) + (b - moved) : 0.0f);
}

INLINE real_t real_add(real_t a, real_t b) {
    real_t sum = exact_sum(a.x, b.x);
    return exact_sum(sum.x, sum.y + (a.y + b.y));
}

INLINE real_t real_mul(real_t a, real_t b) {
    float product = a.x * b.x;
    return exact_sum(product, isfinite(product) ? fma(a.x, b.x, -product) + (a.x * b.y + a.y * b.x) : 0.0f);
}

INLINE real_t real_from_int(int value) { return exact_sum(value & ~0xFFFF, value & 0xFFFF); }
INLINE real_t real_from_long(long value) { return exact_sum((float)value, (float)(value - (long)(float)value)); }
INLINE real_t real_mul_add(real_t a, real_t b, real_t c) { return real_add(real_mul(a, b), c); }

// A float's quotient or root, corrected by what is left over.
INLINE real_t real_div(real_t a, real_t b) {
    float guess = a.x / b.x, correction = real_mul_add(real_from_float(-guess), b, a).x / b.x;
    return exact_sum(guess, isfinite(correction) ? correction : 0.0f);
}

INLINE real_t real_sqrt(real_t a) {
    real_t guess = real_from_float(sqrt(a.x));
    float correction = real_mul_add(-guess, guess, a).x / (2.0f * guess.x);
    return exact_sum(guess.x, isfinite(correction) ? correction : 0.0f);
}

INLINE bool real_less(real_t a, real_t b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }
INLINE real_t real_abs(real_t a) { return a.x < 0.0f ? -a : a; }
INLINE real_t real_log10(real_t a) { return real_from_float(log10(a.x)); }

#define real_from_argument(both) as_float2((both).y)
#define float_from_real(value) (value).x
#define real_from_double(value) exact_sum((float)(value), (float)((value) - (float)(value)))
#define double_from_real(value) ((double)(value).x + (value).y)

// Rounds ties to even, and saturates.
INLINE long long_from_real(real_t value) {
    float whole = rint(value.x);
    return convert_long_sat(whole) + (fabs(whole) < 0x1p62f ? (long)rint(value.x - whole + value.y) : 0);
}

// The bits of the double nearest to `whole` times 2^`exponent`.
INLINE long scaled_bits(long whole, int exponent) {
    if (whole == 0) return 0;
    int zeros = clz(abs(whole));
    ulong shifted = abs(whole) << zeros, kept = shifted >> 11;
    kept += (shifted & 0x7FF) + (kept & 1) > 0x400;
    // The leading 1 of `kept` adds to the exponent's field.
    return (whole & LONG_MIN) | (((long)(1022 + 63 - zeros + exponent) << 52) + kept);
}

INLINE long bits_of_long(long value) { return scaled_bits(value, 0); }

INLINE long bits_of_real(real_t value) {
    if (!isfinite(value.x)) return (long)as_int(value.x) << 29 | 0x7FF0000000000000;
    int exponent = value.x == 0.0f ? 0 : ilogb(value.x) - 60;
    return scaled_bits((long)ldexp(value.x, -exponent) + (long)ldexp(value.y, -exponent), exponent);
}

#endif

#define real_from_uchar real_from_int
#define real_from_char real_from_int
#define real_from_ushort real_from_int
#define real_from_short real_from_int
#define real_sub(a, b) real_add(a, -(b))
#define REAL(value) real_from_float((float)(value))
#define DOUBLE_EPSILON REAL(0x1p-52f)
