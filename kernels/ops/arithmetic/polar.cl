// `turn` is a full circle in the caller's unit. As in OpenCV, angles have the precision of a float in any depth.

INLINE work_t magnitude(work_t x, work_t y) { return sqrt(fma(x, x, y * y)); }

// A minimax fit on [0, 1], with a relative error under 7e-7.
INLINE float arctangent(float ratio) {
    const float terms[7] = {0.999999348f, -0.333265148f,  0.198814811f,  -0.134871865f,
                            0.083871101f, -0.0370129235f, 0.00786335106f};
    float sum = terms[6];
    UNROLL for (int k = 5; k >= 0; k--) sum = fma(sum, ratio * ratio, terms[k]);
    return ratio * sum;
}

INLINE work_t phase(work_t x, work_t y, float turn, float units_per_radian) {
    bool is_steep = fabs(y) > fabs(x);
    work_t shorter = fabs(is_steep ? x : y), longer = fabs(is_steep ? y : x);
    float angle = arctangent((float)(shorter / (longer == 0 ? 1 : longer))) * units_per_radian;
    angle = is_steep ? turn / 4 - angle : angle;
    angle = x < 0 ? turn / 2 - angle : angle;
    return y < 0 ? turn - angle : angle;
}

INLINE void cart_to_polar(const work_t *x, const work_t *y, float turn, float units_per_radian, result_t *length,
                          result_t *angle) {
    *length = magnitude(*x, *y);
    *angle = phase(*x, *y, turn, units_per_radian);
}

// `turn_rest` is what the float `turn` lacks.
INLINE void unit_vector(const work_t *angle, float turn, float turn_rest, result_t *x, result_t *y) {
    // Whole turns go first, so that the count of quarters is small and exact.
    float given = (float)*angle, turns = rint(given * (1 / turn));
    float within = fma(turns, -turn_rest, fma(turns, -turn, given));
    const float rounder = 12582912.0f;
    float shifted = fma(within, 4 / turn, rounder), quarters = shifted - rounder;
    float rest = fma(quarters, -turn_rest / 4, fma(quarters, -turn / 4, within)) * (2 * M_PI_F / turn);
    // Only an angle too large to mean anything leaves more than an eighth of a turn.
    work_t radians = fabs(rest) > 1 ? 0 : rest, cosine, sine;
    FACTORIAL_SERIES(cosine, -radians * radians, 0, 2, 5);
    FACTORIAL_SERIES(sine, -radians * radians, 1, 2, 5);
    sine *= radians;
    int quadrant = as_int(shifted);
    work_t across = quadrant & 1 ? -sine : cosine, up = quadrant & 1 ? cosine : sine;
    *x = quadrant & 2 ? -across : across;
    *y = quadrant & 2 ? -up : up;
}

INLINE void polar_to_cart(const work_t *length, const work_t *angle, float turn, float turn_rest, result_t *x,
                          result_t *y) {
    unit_vector(angle, turn, turn_rest, x, y);
    *x *= *length;
    *y *= *length;
}
