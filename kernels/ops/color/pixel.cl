// What the colour formulas share. A pixel has FROM channels going in and TO coming out. On the red-green-blue side,
// BLUE is the index of the blue channel.

#define RED (2 - BLUE)

#if WORK_IS_FLOAT
#define FULL_SCALE 1.0f
#define MIDDLE 0.5f
#define SATURATE(value) (value)
#else
#define FULL_SCALE ((1 << DEPTH_BITS) - 1)
#define MIDDLE (1 << (DEPTH_BITS - 1))
#define SATURATE(value) (DEPTH_BITS == 8 ? uchar_from_int(value) : ushort_from_int(value))
#endif

#define DESCALE(value, bits) (((value) + (1 << ((bits) - 1))) >> (bits))
#define MAX3(a, b, c) GREATER(GREATER(a, b), c)
#define MIN3(a, b, c) LESSER(LESSER(a, b), c)

// Any alpha channel becomes opaque.
INLINE void put_rgb(work_t red, work_t green, work_t blue, result_t *out) {
    out[RED] = red, out[1] = green, out[BLUE] = blue;
    if (TO == 4) out[3] = FULL_SCALE;
}

// The nearest integer to a product under 2^22, with one rounding.
INLINE int rounded_product(float a, float b) { return as_int(fma(a, b, 12582912.0f)) - as_int(12582912.0f); }

// A float from a formula whose 8-bit form is the same formula, times `scale` plus `offset`.
INLINE result_t encoded(float value, float scale, float offset) {
    return WORK_IS_FLOAT ? value : uchar_from_float(fma(value, scale, offset));
}

// A channel from 0 to 1.
INLINE float unit(work_t value) { return value * (1.0f / FULL_SCALE); }
