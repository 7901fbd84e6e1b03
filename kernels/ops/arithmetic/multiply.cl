// The scale comes first, to round as OpenCV does.
INLINE work_t multiply(work_t a, work_t b, work_t scale) { return work_mul(work_mul(scale, a), b); }
INLINE work_t divide(work_t a, work_t b, work_t scale) { return work_div(work_mul(a, scale), b); }

INLINE work_t divide_or_zero(work_t a, work_t b, work_t scale) {
    work_t quotient = divide(a, b, scale);
    return work_is_zero(b) ? (work_t)0 : quotient;
}

#if !WORK_IS_FLOAT
INLINE work_t multiply_wrapping(work_t a, work_t b, work_t unused) { return (work_t)((uint)a * (uint)b); }
#endif
