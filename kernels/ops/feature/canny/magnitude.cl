INLINE uint absolute(int value) { return value < 0 ? -value : value; }

INLINE uint magnitude(int dx, int dy) { return L2_GRADIENT ? (uint)(dx * dx) + (uint)(dy * dy) : absolute(dx) + absolute(dy); }
