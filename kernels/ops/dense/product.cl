// What the kernels of gemm share.

INLINE run_t with_term(run_t sums, run_t of_a, run_t of_b) { return fma(of_a, of_b, sums); }

// Where sums go: `dst = alpha * sums + beta * addend`. If the terms are cut into slices, `dst` has `rows` for each.
#define RESULT OUTPUT(dst), INPUT(addend), T alpha, T beta
#define PASS_RESULT PASS(dst), PASS(addend), alpha, beta

INLINE void put_sums(RESULT, long row, int col, int cols, run_t sums, bool is_first) {
    __global T *target = OUTPUT_ROW(T, dst, row) + col;
    run_t before = 0;
    if (!is_first) before = load_run(target, cols - col);
    else if (beta != 0) before = beta * load_run(INPUT_ROW(T, addend, row) + col, cols - col);
    store_run(fma((run_t)alpha, sums, before), target, cols - col);
}
