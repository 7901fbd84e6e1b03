// Leaves what `normalize` multiplies by and adds, in the type that it works in.
#define PUT_FACTORS(scale, shift) (PUT_FACTOR(0, scale), PUT_FACTOR(1, shift))
#define PUT_FACTOR(index, value) \
    (RESULT_BYTES == 4 ? (void)(OUTPUT_ROW(float, result, 0)[index] = float_from_real(value)) \
                           : (void)(RESULTS[index] = bits_of_real(value)))
