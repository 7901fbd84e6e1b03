// The matrices between linear sRGB and CIE XYZ, and the D65 white point.

__constant float XYZ_FROM_RGB[3][3] = {
    {0.412453f, 0.357580f, 0.180423f}, {0.212671f, 0.715160f, 0.072169f}, {0.019334f, 0.119193f, 0.950227f}};
__constant float RGB_FROM_XYZ[3][3] = {
    {3.240479f, -1.53715f, -0.498535f}, {-0.969256f, 1.875991f, 0.041556f}, {0.055648f, -0.204043f, 1.057311f}};
__constant float WHITE[3] = {0.950456f, 1.0f, 1.088754f};

// With `is_relative`, X, Y and Z are parts of the white point's. All these fold to constants.
INLINE float xyz_factor(int row, int column, bool is_relative) {
    return XYZ_FROM_RGB[row][column] / (is_relative ? WHITE[row] : 1.0f);
}

INLINE float rgb_factor(int row, int column, bool is_relative) {
    return RGB_FROM_XYZ[row][column] * (is_relative ? WHITE[column] : 1.0f);
}

// One row of a matrix times three values: in floats, or in integers with factors of 12 bits.
#define FLOAT_ROW(factor, row, values, is_relative) \
    fma(factor(row, 0, is_relative), values[0], \
        fma(factor(row, 1, is_relative), values[1], factor(row, 2, is_relative) * values[2]))
#define FIXED_ROW(factor, row, values, is_relative) \
    (rounded_product(factor(row, 0, is_relative), 4096.0f) * values[0] + \
     rounded_product(factor(row, 1, is_relative), 4096.0f) * values[1] + \
     rounded_product(factor(row, 2, is_relative), 4096.0f) * values[2])
