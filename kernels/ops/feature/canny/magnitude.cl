// Floats are faster on a GPU, and exact unless 16-bit gradients are squared.
#if INTEGER_MAGNITUDES
typedef int magnitude_t;
INLINE int absolute(int value) { return value < 0 ? -value : value; }
INLINE int squared_length(int dx, int dy) { return (uint)(dx * dx) + (uint)(dy * dy); }
#else
typedef float magnitude_t;
INLINE float absolute(float value) { return fabs(value); }
INLINE float squared_length(float dx, float dy) { return fma(dx, dx, dy * dy); }
#endif

INLINE magnitude_t magnitude(magnitude_t dx, magnitude_t dy) {
    return L2_GRADIENT ? squared_length(dx, dy) : absolute(dx) + absolute(dy);
}
