// Lab and Luv in OpenCV's fixed point for 8-bit images. The table's second part follows 256 entries for the bytes.

#if !WORK_IS_FLOAT

#define ONE 16384

INLINE void to_lab(const int *in, TABLE, uchar *out) {
    int rgb[3] = {in[RED], in[1], in[BLUE]}, curved[3];
    UNROLL for (int c = 0; c < 3; c++) rgb[c] = MODE ? 8 * rgb[c] : table[rgb[c]];
    UNROLL for (int row = 0; row < 3; row++)
        curved[row] = table[256 + DESCALE(FIXED_ROW(xyz_factor, row, rgb, true), 12)];
    out[0] = DESCALE(296 * curved[1] - 1336934, 15);
    out[1] = DESCALE(500 * (curved[0] - curved[1]), 15) + 128;
    out[2] = DESCALE(200 * (curved[1] - curved[2]), 15) + 128;
}

INLINE void put_xyz(const int *xyz, bool is_relative, TABLE, uchar *out) {
    int rgb[3];
    UNROLL for (int row = 0; row < 3; row++) {
        int sum = DESCALE(FIXED_ROW(rgb_factor, row, xyz, is_relative), 14), linear = CLAMPED(sum, 0, 4095);
        rgb[row] = MODE ? 255 * linear >> 12 : table[256 + linear];
    }
    put_rgb(rgb[0], rgb[1], rgb[2], out);
}

INLINE int inverse_fixed_curve(int value) {
    return value <= 3390 ? 108 * value / 841 - 290 : (value * value >> 14) * value >> 14;
}

INLINE void from_lab(const int *in, TABLE, uchar *out) {
    int entry = table[in[0]], curved = entry & 0xFFFF;
    int xyz[3] = {inverse_fixed_curve(curved + ((268435 * in[1] + 128) >> 13) - 4194), entry >> 16,
                  inverse_fixed_curve(curved - ((41943 * in[2] + 16) >> 9) + 10484)};
    put_xyz(xyz, true, table, out);
}

INLINE void from_luv(const int *in, TABLE, uchar *out) {
    // These round as OpenCV's do: near v' = 0, one ulp moves the result by several steps.
    float lightness = in[0] * 100 / 255.0f, u = in[1] * 354 / 255.0f - 134.0f, v = in[2] * 262 / 255.0f - 140.0f;
    int whole_u = rounded_product(9.0f * (u + lightness * WHITE_U), 16.0f), y = table[in[0]] >> 16;
    long inverse = int_from_float(luv_inverse(lightness, v) * 16777216.0f);
    int x = y * (whole_u * inverse / ONE) / ONE;
    long scaled_z = y * ((249600 * in[0] - 85 * whole_u) * inverse / ONE - 1275 * ONE) / ONE;
    int z = scaled_z / 256 + scaled_z / 65536, xyz[3] = {CLAMPED(x, 0, 2 * ONE), y, CLAMPED(z, 0, 2 * ONE)};
    put_xyz(xyz, false, table, out);
}

#endif
