// A box filter, for the running engine.

#define IDENTITY 0
#define COMBINE(a, b) ((a) + (b))
#define IS_IDEMPOTENT 0
#ifdef SQUARES
#define LIFT(value) ((value) * (value))
#else
#define LIFT(value) (value)
#endif

#if defined(KEEPS_SUM)

typedef int parameters_t;
INLINE dst_t finish(work_t sum, const parameters_t *unused) { return TO_DST(sum); }

#elif defined(DIVIDES_IN_FIXED_POINT)

// OpenCV's rule for small 8-bit boxes, which is the nearest integer when the area is odd.
typedef struct {
    uint bias, reciprocal;
} parameters_t;
INLINE dst_t finish(work_t sum, const parameters_t *divisor) {
    return (dst_t)((sum * divisor->reciprocal + divisor->bias * divisor->reciprocal) >> 23);
}

#elif defined(DIVIDES_EXACTLY)

// A float has too few bits for a 32-bit mean.
typedef long parameters_t;
INLINE dst_t finish(work_t sum, const parameters_t *area) {
    return (dst_t)int_from_long((sum + (sum < 0 ? -*area : *area) / 2) / *area);
}

#else

typedef FLOAT_T parameters_t;
INLINE dst_t finish(work_t sum, const parameters_t *scale) { return FLOAT_TO_DST((FLOAT_T)sum * *scale); }

#endif
