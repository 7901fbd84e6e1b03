// Spaces that are a matrix away from RGB. MODE 0 is YCrCb and MODE 1 is YUV. The integer factors are OpenCV's.

#if WORK_IS_FLOAT
#define FACTOR(real, whole) real
#define SCALED(value, bits) (value)
#define ROW FLOAT_ROW
#else
#define FACTOR(real, whole) whole
#define SCALED(value, bits) DESCALE(value, bits)
#define ROW FIXED_ROW
#endif

// The places of the blue and the red difference.
#define CB (2 - MODE)
#define CR (1 + MODE)

INLINE void to_luma_chroma(const work_t *in, result_t *out) {
    work_t red = in[RED], green = in[1], blue = in[BLUE];
    work_t luma = SCALED(red * FACTOR(0.299f, 4899) + green * FACTOR(0.587f, 9617) + blue * FACTOR(0.114f, 1868), 14);
    out[0] = luma;
    out[CB] = SATURATE(SCALED((blue - luma) * (MODE ? FACTOR(0.492f, 8061) : FACTOR(0.564f, 9241)), 14) + MIDDLE);
    out[CR] = SATURATE(SCALED((red - luma) * (MODE ? FACTOR(0.877f, 14369) : FACTOR(0.713f, 11682)), 14) + MIDDLE);
}

INLINE void from_luma_chroma(const work_t *in, result_t *out) {
    work_t cb = in[CB] - MIDDLE, cr = in[CR] - MIDDLE;
    work_t red = cr * (MODE ? FACTOR(1.140f, 18678) : FACTOR(1.403f, 22987));
    work_t green = cr * (MODE ? FACTOR(-0.581f, -9519) : FACTOR(-0.714f, -11698)) +
                   cb * (MODE ? FACTOR(-0.395f, -6472) : FACTOR(-0.344f, -5636));
    work_t blue = cb * (MODE ? FACTOR(2.032f, 33292) : FACTOR(1.773f, 29049));
    put_rgb(SATURATE(in[0] + SCALED(red, 14)), SATURATE(in[0] + SCALED(green, 14)), SATURATE(in[0] + SCALED(blue, 14)),
            out);
}

INLINE void to_xyz(const work_t *in, result_t *out) {
    work_t rgb[3] = {in[RED], in[1], in[BLUE]};
    UNROLL for (int row = 0; row < 3; row++) out[row] = SATURATE(SCALED(ROW(xyz_factor, row, rgb, false), 12));
}

INLINE void from_xyz(const work_t *in, result_t *out) {
    work_t rgb[3];
    UNROLL for (int row = 0; row < 3; row++) rgb[row] = SATURATE(SCALED(ROW(rgb_factor, row, in, false), 12));
    put_rgb(rgb[0], rgb[1], rgb[2], out);
}
