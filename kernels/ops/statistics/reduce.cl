#define WRITE_double(sum, value) as_double(bits_of_real(value))
#define WRITE_float(sum, value) float_from_real(value)
// A sum of integers wraps, and needs all its bits.
#define WRITE_int(sum, value) (AVERAGES ? int_from_float(float_from_real(value)) : (int)(sum))
#define WRITE_uchar(sum, value) uchar_from_float(float_from_real(value))
#define WRITE_char(sum, value) char_from_float(float_from_real(value))
#define WRITE_ushort(sum, value) ushort_from_float(float_from_real(value))
#define WRITE_short(sum, value) short_from_float(float_from_real(value))

FINISHER(finish_line) {
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        real_t value = real_from_sum(total.sums[c]);
        if (AVERAGES) value = real_div(value, real_from_long(pixels));
        OUTPUT_ROW(RESULT_T, result, 0)[c] = JOIN(WRITE_, RESULT_T)(total.sums[c], value);
    }
}
