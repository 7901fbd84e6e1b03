// Multiplies two spectra, complex or packed. With WHITENS, each product keeps only its phase.

// A GPU's work-item takes one number, and a CPU's a row.
#if CPU_SCHEDULE
#define EACH_NUMBER(count) VECTORIZE(16) for (long i = 0; i < (count); i++)
#else
#define EACH_NUMBER(count) for (int i = get_global_id(0), end = LESSER(i + 1, count); i < end; i++)
#endif

#define EPSILON (sizeof(T) == 4 ? (T)0x1p-23f : (T)0x1p-52f)

INLINE T multiply_reals(T a, T b) { return WHITENS ? a * b / (fabs(a * b) + EPSILON) : a * b; }

// Each pointer is to a real part, and the imaginary one is `gap` elements on. The sign conjugates `b`.
INLINE void multiply(__global const T *a, long a_gap, __global const T *b, long b_gap, T sign, __global T *c,
                     long c_gap) {
    T x = fma(a[0], b[0], -a[a_gap] * (sign * b[b_gap])), y = fma(a[0], sign * b[b_gap], a[a_gap] * b[0]);
#if WHITENS
    // The squares themselves could overflow.
    const T greater = GREATER(fabs(x), fabs(y)), ratio = greater > 0 ? LESSER(fabs(x), fabs(y)) / greater : 0;
    const T magnitude = greater * sqrt(fma(ratio, ratio, (T)1)), weight = 1 / (magnitude + EPSILON / magnitude);
    x *= weight, y *= weight;
#endif
    c[0] = x, c[c_gap] = y;
}

// A row holds `length` elements. If it is packed, its first is not one of a pair, nor its last if the length is even.
// Those are real if the spectra are by rows, and else their columns are packed downward.
__kernel void mul_spectrums(INPUT(a), INPUT(b), OUTPUT(c), int rows, int length, int is_packed, int is_by_rows,
                            T sign) {
    const int y = get_global_id(1);
    if (y >= rows) return;
    __global const T *a_row = INPUT_ROW(T, a, y), *b_row = INPUT_ROW(T, b, y);
    __global T *c_row = OUTPUT_ROW(T, c, y);
    EACH_NUMBER((length - is_packed) / 2)
    multiply(a_row + is_packed + 2 * i, 1, b_row + is_packed + 2 * i, 1, sign, c_row + is_packed + 2 * i, 1);
    if (!is_packed || get_global_id(0) > 0) return;
    for (int edge = 0; edge < 2 - length % 2; edge++) {
        const int x = edge * (length - 1);
        if (is_by_rows || y == 0 || (y == rows - 1 && y % 2)) c_row[x] = multiply_reals(a_row[x], b_row[x]);
        else if (y % 2)
            multiply(a_row + x, a_step / sizeof(T), b_row + x, b_step / sizeof(T), sign, c_row + x, c_step / sizeof(T));
    }
}
