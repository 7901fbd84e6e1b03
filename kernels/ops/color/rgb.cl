// Channel orders and gray.

// The input is BGR, BGRA or gray.
INLINE void reorder(const work_t *in, result_t *out) {
    put_rgb(in[2 % FROM], in[1 % FROM], in[0], out);
    if (FROM == 4 && TO == 4) out[3] = in[3];
}

// ITU-R BT.601 luma.
INLINE work_t gray_of(work_t red, work_t green, work_t blue) {
#if WORK_IS_FLOAT
    return fma(red, 0.299f, fma(green, 0.587f, blue * 0.114f));
#else
    return DESCALE(9798 * red + 19235 * green + 3735 * blue, 15);
#endif
}

INLINE void to_gray(const work_t *in, result_t *out) { *out = gray_of(in[RED], in[1], in[BLUE]); }
