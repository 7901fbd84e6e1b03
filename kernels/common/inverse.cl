// 1 / value within an ulp, and exact for a power of two; 0 gives no meaningful value. A guess in the exponent is
// refined twice. That takes fewer instructions than a division, and gives the same bits on every device.
INLINE float inverse_of(float value) {
    float guess = as_float(0x7EF311C7u - as_uint(value)), error = fma(-value, guess, 1.0f);
    float better = fma(guess, fma(error, error, error), guess);
    return fma(better, fma(-value, better, 1.0f), better);
}
