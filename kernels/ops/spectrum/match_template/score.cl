// The methods' numbers are 2 * kind + is_normed.
#define SQUARED_DIFFERENCE 0
#define CORRELATION 1
#define COEFFICIENT 2

// `value` over the root of two sums of squares. A ratio a little beyond 1 is rounding. One far beyond it, or NaN, comes
// from a flat window, and gives the score of no match.
INLINE float normed(int kind, float value, float of_window, float of_template) {
    const float ratio = value * rsqrt(of_window) * rsqrt(of_template);
    return fabs(ratio) < 1.125f ? CLAMPED(ratio, -1.0f, 1.0f) : kind == SQUARED_DIFFERENCE;
}
