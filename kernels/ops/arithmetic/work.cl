// Arithmetic on a work_t that may be a pair of floats.
#if WORK_IS_PAIR
#define work_mul real_mul
#define work_div real_div
#define work_fma real_mul_add
#define work_is_zero(value) ((value).x == 0)
#else
#define work_mul(a, b) ((a) * (b))
#define work_div(a, b) ((a) / (b))
#define work_fma fma
#define work_is_zero(value) ((value) == 0)
#endif
