// Complex numbers of the type T, and roots of unity of any order.

typedef JOIN(T, 2) complex_t;

INLINE complex_t conjugate(complex_t a) { return (complex_t)(a.x, -a.y); }

INLINE complex_t product(complex_t a, complex_t b) {
    return (complex_t)(fma(a.x, b.x, -a.y * b.y), fma(a.x, b.y, a.y * b.x));
}

// exp(-2 pi i power / order). The table holds the first 2^shift powers, and then every 2^shift-th.
INLINE complex_t root_of(__global const complex_t *roots, int shift, int power) {
    return product(roots[power & ((1 << shift) - 1)], roots[(1 << shift) + (power >> shift)]);
}
