// ITU-R BT.601 luma. BLUE is the index of the blue channel.
INLINE void to_gray(const work_t *pixel, result_t *gray) {
    work_t blue = pixel[BLUE], green = pixel[1], red = pixel[2 - BLUE];
#if WORK_IS_FLOAT
    gray[0] = fma(red, 0.299f, fma(green, 0.587f, blue * 0.114f));
#else
    gray[0] = (9798 * red + 19235 * green + 3735 * blue + 16384) >> 15;
#endif
}
