// What the elementary functions share. They are series without branches or tables, since a CPU compiler cannot
// vectorise a loop that calls the built-in ones, and since those treat special values otherwise than OpenCV.

// 1 / n!, which the compiler works out.
INLINE work_t inverse_factorial(int n) {
    work_t factorial = 1;
    UNROLL for (int factor = 2; factor <= 13; factor++) factorial *= factor <= n ? factor : 1;
    return 1 / factorial;
}

// The sum of x^k / (first + k * stride)!, for k below `terms`.
#define FACTORIAL_SERIES(sum, x, first, stride, terms) \
    sum = inverse_factorial(first + (terms - 1) * stride); \
    UNROLL for (int k_ = terms - 2; k_ >= 0; k_--) sum = fma(sum, x, inverse_factorial(first + k_ * stride))
