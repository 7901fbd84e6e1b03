// HSV and HLS. In 8 bits the hue's circle is 180, or with MODE 1 it is 256 going out and, as in OpenCV, 255 coming in.

#define CIRCLE_OUT (WORK_IS_FLOAT ? 360 : MODE ? 256 : 180)
#define CIRCLE_IN (WORK_IS_FLOAT ? 360 : MODE ? 255 : 180)

// The hue in sixths of the circle, from -1 to 5, times the spread.
INLINE work_t spread_hue(const work_t *in, work_t high, work_t spread) {
    work_t red = in[RED], green = in[1], blue = in[BLUE];
    work_t near_red = green - blue, near_green = blue - red + 2 * spread, near_blue = red - green + 4 * spread;
    work_t far_from_red = high == green ? near_green : near_blue;
    return high == red ? near_red : far_from_red;
}

INLINE float in_circle(float hue) { return hue < 0.0f ? hue + CIRCLE_OUT : hue; }

INLINE void to_hsv(const work_t *in, result_t *out) {
    work_t high = MAX3(in[0], in[1], in[2]), spread = high - MIN3(in[0], in[1], in[2]);
#if WORK_IS_FLOAT
    // Only the part within a sixth is shrunk by the epsilon.
    float sixths = high == in[RED] ? 0.0f : high == in[1] ? 2.0f : 4.0f;
    out[0] = in_circle(fma(spread_hue(in, high, 0.0f), 60.0f / (spread + FLT_EPSILON), 60.0f * sixths));
    out[1] = spread / (fabs(high) + FLT_EPSILON);
#else
    // OpenCV multiplies by reciprocals rounded to 12 bits. None is near enough to a tie for a float to miss it.
    // That of 0 only ever multiplies 0.
    int per_high = rounded_product(255.0f * 4096, inverse_of(high));
    int per_spread = rounded_product(CIRCLE_OUT * 4096 / 6.0f, inverse_of(spread));
    int hue = DESCALE(spread_hue(in, high, spread) * per_spread, 12);
    out[0] = hue < 0 ? hue + CIRCLE_OUT : hue;
    out[1] = DESCALE(spread * per_high, 12);
#endif
    out[2] = high;
}

INLINE void to_hls(const work_t *in, result_t *out) {
    work_t high = MAX3(in[0], in[1], in[2]), low = MIN3(in[0], in[1], in[2]), spread = high - low, sum = high + low;
    work_t room = sum < FULL_SCALE ? sum : 2 * FULL_SCALE - high - low;
    float hue = in_circle(spread_hue(in, high, spread) * (CIRCLE_OUT / 6.0f) * inverse_of(spread));
    float saturation = WORK_IS_FLOAT ? spread / (float)room : spread * inverse_of(room);
    out[0] = encoded(spread > FLT_EPSILON ? hue : 0.0f, 1.0f, 0.0f);
    out[1] = encoded(0.5f * sum, 1.0f, 0.0f);
    out[2] = encoded(spread > FLT_EPSILON ? saturation : 0.0f, 255.0f, 0.0f);
}

// Each channel is `high` within a sixth of its own hue, `high - spread` beyond a third, and a ramp between.
INLINE void put_hue(work_t hue, float high, float spread, result_t *out) {
    result_t rgb[3];
    UNROLL for (int c = 0; c < 3; c++) {
        float turns = fma(hue, 1.0f / CIRCLE_IN, -c / 3.0f), nearest = (turns + 12582912.0f) - 12582912.0f;
        float ramp = fma(fabs(turns - nearest), 6.0f, -1.0f);
        rgb[c] = encoded(fma(-spread, CLAMPED(ramp, 0.0f, 1.0f), high), 1.0f, 0.0f);
    }
    put_rgb(rgb[0], rgb[1], rgb[2], out);
}

INLINE void from_hsv(const work_t *in, result_t *out) { put_hue(in[0], in[2], in[2] * unit(in[1]), out); }

INLINE void from_hls(const work_t *in, result_t *out) {
    float reach = LESSER(in[1], FULL_SCALE - in[1]) * unit(in[2]);
    put_hue(in[0], in[1] + reach, 2.0f * reach, out);
}
