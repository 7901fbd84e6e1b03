// Warps and maps sample on a grid of 1/32 pixel, or of whole pixels when they take the nearest.

#define PHASE_BITS 5
#define PHASES (1 << PHASE_BITS)

// The kinds of map, as `MapKind` numbers them.
#define FLOAT_PLANES 0
#define FLOAT_PAIRS 1
#define WHOLE_PAIRS 2
#define FIXED_PAIRS 3

// As in OpenCV, a pixel's coordinates are 16-bit.
#define SATURATED(position) CLAMPED(position, -32768, 32767)

// A coordinate in steps of 2^-bits. NaN and what no int holds are far before the image, as on x86.
INLINE int on_grid(float coordinate, int bits) {
    float scaled = coordinate * (1 << bits);
    int steps = fabs(scaled) < 2147483648.0f ? int_from_float(scaled) : INT_MIN;
    return SATURATED(steps >> bits) * (1 << bits) + (steps & ((1 << bits) - 1));
}

// Axis 0 or 1 of the phases in a fixed-point map.
INLINE int phase_of(int phases, int axis) { return phases >> axis * PHASE_BITS & (PHASES - 1); }

INLINE int packed_phases(int steps_x, int steps_y) {
    return (steps_y & (PHASES - 1)) * PHASES + (steps_x & (PHASES - 1));
}
