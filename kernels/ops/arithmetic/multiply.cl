// The scale comes first, to round as OpenCV does.
INLINE work_t multiply(work_t a, work_t b, work_t scale) { return scale * a * b; }
INLINE work_t multiply_wrapping(work_t a, work_t b, work_t unused) { return (work_t)((uint)a * (uint)b); }
INLINE work_t divide(work_t a, work_t b, work_t scale) { return a * scale / b; }

INLINE work_t divide_or_zero(work_t a, work_t b, work_t scale) {
    work_t quotient = divide(a, b, scale);
    return b == 0 ? 0 : quotient;
}
