// The methods' numbers are 2 * kind + is_normed.
#define SQUARED_DIFFERENCE 0
#define CORRELATION 1
#define COEFFICIENT 2

// A window whose spread is under this part of its energy is flat.
#define FLAT_PART (10 * FLT_EPSILON)

// `value` over the root of two sums of squares.
INLINE float ratio_of(float value, float of_window, float of_template) {
    return value * rsqrt(of_window) * rsqrt(of_template);
}

// A ratio a little beyond 1 is rounding. One far beyond it, or NaN, comes from a flat window, and is no match.
INLINE float bounded(int kind, float ratio, float of_template) {
    const float otherwise = kind == SQUARED_DIFFERENCE || (kind == COEFFICIENT && of_template == 0);
    return fabs(ratio) < 1.125f ? CLAMPED(ratio, -1.0f, 1.0f) : otherwise;
}
