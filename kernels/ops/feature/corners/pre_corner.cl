INLINE float pre_corner(float dx, float dy, float dxx, float dyy, float dxy, float scale) {
    return scale * (dx * dx * dyy + dy * dy * dxx - 2 * dx * dy * dxy);
}
