// OpenCV's saturate_cast, as TARGET_from_SOURCE: round ties to even, then clamp. NaN gives 0.

#define FROM_INTEGER(T, S, low, high) \
    INLINE T T##_from_##S(S value) { \
        S raised = GREATER(value, (S)(low)); \
        return (T)LESSER(raised, (S)(high)); \
    }

// Adding 1.5 * 2^23 leaves the nearest integer in a float's low bits. That is faster than a conversion on any device.
#define FROM_FLOAT(T, low, high) \
    INLINE T T##_from_float(float value) { \
        float number = (low) == 0 || value == value ? value : 0.0f; \
        float raised = GREATER(number, (float)(low)); \
        return (T)as_int(LESSER(raised, (float)(high)) + 12582912.0f); \
    }

#if HAS_DOUBLES
#define FROM_DOUBLE(T, low, high) \
    INLINE T T##_from_double(double value) { \
        double number = value == value ? value : 0.0; \
        double raised = GREATER(number, (double)(low)); \
        return (T)as_long(LESSER(raised, (double)(high)) + 6755399441055744.0); \
    }
INLINE long long_from_double(double value) { return convert_long_sat_rte(value); }
#else
#define FROM_DOUBLE(T, low, high)
#endif

#define NARROW_TYPE(T, low, high) \
    FROM_INTEGER(T, int, low, high) FROM_INTEGER(T, long, low, high) FROM_FLOAT(T, low, high) FROM_DOUBLE(T, low, high)

NARROW_TYPE(uchar, 0, 255)
NARROW_TYPE(char, -128, 127)
NARROW_TYPE(ushort, 0, 65535)
NARROW_TYPE(short, -32768, 32767)

FROM_INTEGER(int, long, INT_MIN, INT_MAX)
FROM_INTEGER(uint, int, 0, INT_MAX)
FROM_INTEGER(uint, long, 0, UINT_MAX)
FROM_DOUBLE(int, INT_MIN, INT_MAX)
FROM_DOUBLE(uint, 0, UINT_MAX)

INLINE int int_from_float(float value) {
    float number = value == value ? GREATER(value, -2147483648.0f) : 0.0f;
    // From 2^23 on, every float is whole already.
    float offset = fabs(number) < 8388608.0f ? (number < 0.0f ? -8388608.0f : 8388608.0f) : 0.0f;
    float whole = (LESSER(number, 2147483520.0f) + offset) - offset;
    return number > 2147483520.0f ? INT_MAX : (int)whole;
}

INLINE uint uint_from_float(float value) { return convert_uint_sat_rte(value); }
INLINE long long_from_float(float value) { return convert_long_sat_rte(value); }

INLINE float float_from_half(ushort bits) { return vload_half(0, (const half *)&bits); }

INLINE ushort half_from_float(float value) {
#if CPU_DEVICE
    // Without branches, so that it vectorises. Adding 0.5 leaves a subnormal half in a float's low bits.
    uint size = as_uint(fabs(value)), subnormal = as_uint(fabs(value) + 0.5f) - as_uint(0.5f);
    uint normal = (size - (112u << 23) + 0xfff + (size >> 13 & 1)) >> 13;
    uint number = size < 113u << 23 ? subnormal : LESSER(normal, 0x7c00u);
    return (value == value ? number : 0x7e00) | (as_uint(value) >> 16 & 0x8000);
#else
    ushort bits;
    vstore_half_rte(value, 0, (half *)&bits);
    return bits;
#endif
}
