// From 0 to 2 pi, by OpenCV's polynomial. That is far enough from the true angle to change scores and descriptors.
INLINE float direction(float dx, float dy) {
    float ratio = LESSER(fabs(dx), fabs(dy)) / GREATER(GREATER(fabs(dx), fabs(dy)), FLT_MIN), square = ratio * ratio;
    float angle = ratio * fma(fma(fma(-0.04432655f, square, 0.15557865f), square, -0.32580839f), square, 0.99978788f);
    angle = fabs(dy) > fabs(dx) ? M_PI_2_F - angle : angle;
    angle = dx < 0 ? M_PI_F - angle : angle;
    return dy < 0 ? 2 * M_PI_F - angle : angle;
}
