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

// Adding this leaves the nearest integer in a float's low bits.
#define ROUNDER 12582912.0f

// The integer in such a sum, saturated for a grid of 2^-bits. A sum's bits rise with it as long as it is positive.
INLINE int steps_in(float sum, int bits) {
    const int zero = as_int(ROUNDER), limit = 32768 << bits;
    return CLAMPED(as_int(sum), zero - limit, zero + limit - 1) - zero;
}

// A coordinate in steps of 2^-bits. NaN and what no int holds are far before the image, as on x86.
INLINE int on_grid(float coordinate, int bits) {
    return steps_in(coordinate < 2147483648.0f / (1 << bits) ? fma(coordinate, 1 << bits, ROUNDER) : 0.0f, bits);
}

// Axis 0 or 1 of the phases in a fixed-point map.
INLINE int phase_of(int phases, int axis) { return phases >> axis * PHASE_BITS & (PHASES - 1); }

INLINE int packed_phases(int steps_x, int steps_y) {
    return (steps_y & (PHASES - 1)) * PHASES + (steps_x & (PHASES - 1));
}
