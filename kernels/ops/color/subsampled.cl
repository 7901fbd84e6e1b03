// Studio-range BT.601 YUV, in OpenCV's fixed point. Each call takes a pair of pixels, or a pair above another.

INLINE void put_yuv(int luma, int u, int v, uchar *out) {
    // The offsets of all three go with the chroma, whose terms neighbouring pixels share.
    int scaled = 1220542 * GREATER(luma, 16), offset = (1 << 19) - 16 * 1220542;
    int red = 1673527 * (v - 128) + offset, blue = 2116026 * (u - 128) + offset;
    int green = -852492 * (v - 128) - 409993 * (u - 128) + offset;
    put_rgb(SATURATE((scaled + red) >> 20), SATURATE((scaled + green) >> 20), SATURATE((scaled + blue) >> 20), out);
}

INLINE void from_planar(const int *upper, const int *lower, const int *u, const int *v, uchar *upper_out,
                        uchar *lower_out) {
    UNROLL for (int i = 0; i < 2; i++) {
        put_yuv(upper[i], *u, *v, upper_out + i * TO);
        put_yuv(lower[i], *u, *v, lower_out + i * TO);
    }
}

INLINE void from_nv12(const int *upper, const int *lower, const int *chroma, uchar *upper_out, uchar *lower_out) {
    from_planar(upper, lower, chroma, chroma + 1, upper_out, lower_out);
}

INLINE void from_nv21(const int *upper, const int *lower, const int *chroma, uchar *upper_out, uchar *lower_out) {
    from_planar(upper, lower, chroma + 1, chroma, upper_out, lower_out);
}

#define DOT(pixel, red, green, blue) (red * (pixel)[RED] + green * (pixel)[1] + blue * (pixel)[BLUE])

// As in OpenCV, the chroma is that of the top left pixel.
INLINE void to_planar(const int *upper, const int *lower, uchar *upper_luma, uchar *lower_luma, uchar *u, uchar *v) {
    UNROLL for (int i = 0; i < 4; i++) {
        const int *pixel = (i < 2 ? upper : lower) + i % 2 * FROM;
        (i < 2 ? upper_luma : lower_luma)[i % 2] = DESCALE(DOT(pixel, 269484, 528482, 102760), 20) + 16;
    }
    *u = DESCALE(DOT(upper, -155188, -305135, 460324), 20) + 128;
    *v = DESCALE(DOT(upper, 460324, -385875, -74448), 20) + 128;
}

#ifdef Y_INDEX

#define V_INDEX (U_INDEX ^ 2)

INLINE void luma_of_422(const int *in, uchar *out) { *out = in[Y_INDEX]; }

INLINE void from_422(const int *in, uchar *out) {
    UNROLL for (int i = 0; i < 2; i++) put_yuv(in[Y_INDEX + 2 * i], in[U_INDEX], in[V_INDEX], out + i * TO);
}

INLINE void to_422(const int *in, uchar *out) {
    UNROLL for (int i = 0; i < 2; i++) out[Y_INDEX + 2 * i] = DESCALE(DOT(in + i * FROM, 4211, 8258, 1606), 14) + 16;
    int sums[3] = {in[0] + in[FROM], in[1] + in[FROM + 1], in[2] + in[FROM + 2]};
    out[U_INDEX] = DESCALE(DOT(sums, -1212, -2384, 3596), 14) + 128;
    out[V_INDEX] = DESCALE(DOT(sums, 3596, -3015, -582), 14) + 128;
}

#endif
