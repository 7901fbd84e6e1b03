// The methods' numbers are 2 * kind + is_normed.
#define SQUARED_DIFFERENCE 0
#define CORRELATION 1
#define COEFFICIENT 2

// `value` over the root of two sums of squares. A ratio a little beyond 1 is rounding; one far beyond it, or NaN, comes
// from a flat window, and gives the score of no match.
INLINE float normed(int kind, float value, float of_window, float of_template) {
    const float norm = sqrt(of_window) * sqrt(of_template), magnitude = fabs(value);
    const float beyond = magnitude < 1.125f * norm ? (value > 0 ? 1.0f : -1.0f) : kind == SQUARED_DIFFERENCE;
    return magnitude < norm ? value / norm : beyond;
}
