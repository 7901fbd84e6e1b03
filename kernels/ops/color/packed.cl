// Premultiplied alpha, and colours in 16 bits. MODE 0 is 565, and MODE 1 is 555 with a bit of alpha.

#define GREEN_BITS (6 - MODE)

INLINE void to_packed(const int *in, uchar *out) {
    int bits = in[BLUE % FROM] >> 3 | in[1 % FROM] >> (8 - GREEN_BITS) << 5 | in[RED % FROM] >> 3 << (5 + GREEN_BITS);
    if (MODE == 1 && FROM == 4) bits |= in[3] ? 0x8000 : 0;
    out[0] = bits, out[1] = bits >> 8;
}

// A field of the packed pixel, at the top of a byte.
INLINE int field(const int *in, int first, int count) {
    return ((in[0] | in[1] << 8) >> first & ((1 << count) - 1)) << (8 - count);
}

#define UNPACKED(in) field(in, 5 + GREEN_BITS, 5), field(in, 5, GREEN_BITS), field(in, 0, 5)

INLINE void from_packed(const int *in, uchar *out) {
    put_rgb(UNPACKED(in), out);
    if (MODE == 1 && TO == 4) out[3] = field(in, 15, 1) ? 255 : 0;
}

INLINE void gray_from_packed(const int *in, uchar *out) { *out = gray_of(UNPACKED(in)); }

INLINE void premultiply(const int *in, uchar *out) {
    UNROLL for (int c = 0; c < 3; c++) out[c] = (uint)(in[c] * in[3] + 128) / 255;
    out[3] = in[3];
}

INLINE void unpremultiply(const int *in, uchar *out) {
    // The half keeps a whole quotient from rounding down.
    float inverse = inverse_of(GREATER(in[3], 1));
    UNROLL for (int c = 0; c < 3; c++) {
        int quotient = (in[c] * 255 + in[3] / 2 + 0.5f) * inverse;
        out[c] = in[3] ? LESSER(quotient, 255) : 0;
    }
    out[3] = in[3];
}
