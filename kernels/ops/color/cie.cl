// CIE Lab and Luv in floats. MODE 0 is sRGB, and MODE 1 is linear light.

#define TABLE __global const int *table

// 13 times the white point's chromaticity.
#define WHITE_U 2.5719123f
#define WHITE_V 6.0884485f

// value^(-1/degree) for a degree of 3 or 5, by Newton's method. Unlike the built-in powers, this vectorises.
INLINE float inverse_root(float value, int degree) {
    float root = as_float(0x3F7A3BEA + 0x3F7A3BEA / degree - as_uint(value) / degree);
    UNROLL for (int round = 0; round < 4; round++) {
        float square = root * root, power = value * root * (degree == 3 ? square : square * square);
        root = fma(fma(power, -1.0f / degree, 1.0f / degree), root, root);
    }
    return root;
}

INLINE float cube(float value) { return value * value * value; }

INLINE float cube_root(float value) {
    float root = inverse_root(value, 3);
    return value * root * root;
}

INLINE float clipped(float value) { return CLAMPED(value, 0.0f, 1.0f); }

INLINE float linear_from_srgb(float value) {
    float base = fma(value, 1 / 1.055f, 0.055f / 1.055f), power = cube(base * inverse_root(base, 5));
    return value <= 0.04045f ? value * (1 / 12.92f) : power;
}

INLINE float srgb_from_linear(float value) {
    // The power 1/2.4 is 1/3 and a quarter more.
    float root = cube_root(value), power = root * (CPU_DEVICE ? sqrt(sqrt(root)) : native_sqrt(native_sqrt(root)));
    return value <= 0.0031308f ? value * 12.92f : fma(power, 1.055f, -0.055f);
}

INLINE float curve(float value) {
    float root = cube_root(value);
    return value > 216 / 24389.0f ? root : fma(value, 841 / 108.0f, 4 / 29.0f);
}

INLINE float inverse_curve(float value) {
    return value > 6 / 29.0f ? cube(value) : (value - 4 / 29.0f) * (108 / 841.0f);
}

INLINE void get_xyz(const work_t *in, bool is_relative, float *xyz) {
    float rgb[3] = {clipped(unit(in[RED])), clipped(unit(in[1])), clipped(unit(in[BLUE]))};
    UNROLL for (int c = 0; c < 3; c++) rgb[c] = MODE ? rgb[c] : linear_from_srgb(rgb[c]);
    UNROLL for (int row = 0; row < 3; row++) xyz[row] = FLOAT_ROW(xyz_factor, row, rgb, is_relative);
}

INLINE void to_luv(const work_t *in, result_t *out) {
    float xyz[3];
    get_xyz(in, false, xyz);
    float lightness = fma(curve(xyz[1]), 116.0f, -16.0f), sum = fma(xyz[2], 3.0f, fma(xyz[1], 15.0f, xyz[0]));
    float scale = inverse_of(GREATER(sum, FLT_EPSILON));
    out[0] = encoded(lightness, 255 / 100.0f, 0.0f);
    out[1] = encoded(lightness * fma(52.0f * xyz[0], scale, -WHITE_U), 255 / 354.0f, 134 * 255 / 354.0f);
    out[2] = encoded(lightness * fma(117.0f * xyz[1], scale, -WHITE_V), 255 / 262.0f, 140 * 255 / 262.0f);
}

// 1 / (4 * 13 L v'), kept finite.
INLINE float luv_inverse(float lightness, float v) {
    float inverse = 0.25f / (v + lightness * WHITE_V);
    return CLAMPED(inverse, -0.25f, 0.25f);
}

#if WORK_IS_FLOAT

INLINE void put_xyz(const float *xyz, bool is_relative, float *out) {
    float rgb[3];
    UNROLL for (int row = 0; row < 3; row++) {
        float linear = clipped(FLOAT_ROW(rgb_factor, row, xyz, is_relative));
        rgb[row] = MODE ? linear : srgb_from_linear(linear);
    }
    put_rgb(rgb[0], rgb[1], rgb[2], out);
}

INLINE void from_lab(const float *in, float *out) {
    float y = (in[0] + 16.0f) * (1 / 116.0f);
    float xyz[3] = {inverse_curve(fma(in[1], 0.002f, y)), inverse_curve(y), inverse_curve(fma(in[2], -0.005f, y))};
    put_xyz(xyz, true, out);
}

INLINE void from_luv(const float *in, float *out) {
    // Near black, a sum with 16 would lose the lightness's precision.
    float y = in[0] >= 8.0f ? cube((in[0] + 16.0f) * (1 / 116.0f)) : in[0] * (1 / 903.3f);
    float u = 3.0f * (in[1] + in[0] * WHITE_U), inverse = luv_inverse(in[0], in[2]);
    float xyz[3] = {3.0f * y * u * inverse, y, y * ((156.0f * in[0] - u) * inverse - 5.0f)};
    put_xyz(xyz, false, out);
}

#if MODE

INLINE void to_lab(const float *in, float *out) {
    float xyz[3];
    get_xyz(in, true, xyz);
    float x = curve(xyz[0]), y = curve(xyz[1]), z = curve(xyz[2]);
    out[0] = fma(y, 116.0f, -16.0f), out[1] = 500.0f * (x - y), out[2] = 200.0f * (y - z);
}

#else

#define CUBE_SIDE 33

// From sRGB, OpenCV blends a coarse table, which is up to 0.54 from the formula.
INLINE void to_lab(const float *in, TABLE, float *out) {
    float rgb[3] = {in[RED], in[1], in[BLUE]};
    int first = 0, fractions[3], totals[3] = {0, 0, 0};
    UNROLL for (int axis = 2; axis >= 0; axis--) {
        int sixteenths = rounded_product(clipped(rgb[axis]), 16384.0f) >> 5;
        int node = LESSER(sixteenths >> 4, CUBE_SIDE - 2);
        first = first * CUBE_SIDE + node, fractions[axis] = sixteenths - 16 * node;
    }
    UNROLL for (int corner = 0; corner < 8; corner++) {
        int weight = 1, index = first + (corner & 1) + CUBE_SIDE * ((corner >> 1 & 1) + CUBE_SIDE * (corner >> 2));
        UNROLL for (int axis = 0; axis < 3; axis++)
            weight *= corner >> axis & 1 ? fractions[axis] : 16 - fractions[axis];
        int pair = table[2 * index];
        totals[0] += weight * (pair & 0xFFFF), totals[1] += weight * (pair >> 16);
        totals[2] += weight * table[2 * index + 1];
    }
    out[0] = DESCALE(totals[0], 12) * (100.0f / 16384);
    UNROLL for (int c = 1; c < 3; c++) out[c] = DESCALE(totals[c], 12) * (256.0f / 16384) - 128.0f;
}

#endif
#endif
