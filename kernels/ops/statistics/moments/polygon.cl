// A polygon is the signed sum of the triangles that its edges, from `a` to `b`, make with the origin.

typedef total_t part_t;

INLINE void clear_part(part_t *part) { *part = empty_total(); }

INLINE int factorial(int n) { return n < 2 ? 1 : n == 2 ? 2 : n == 3 ? 6 : n == 4 ? 24 : 120; }

// Over such a triangle, the integral of a product of d coordinates is twice its area over (d + 2)!, times the sum of
// every way to take k of them at `b` and the others at `a`, each with the weight k! (d - k)!.
INLINE void add_pixel(part_t *part, const T *a, const T *b, bool is_selected, int i) {
    if (!is_selected) return;
    real_t ends[2][2];
    UNROLL for (int axis = 0; axis < 2; axis++)
        ends[0][axis] = real_from_element(a[axis]), ends[1][axis] = real_from_element(b[axis]);
    const real_t cross = real_sub(real_mul(ends[0][0], ends[1][1]), real_mul(ends[1][0], ends[0][1]));
    EACH_MOMENT {
        PRAGMA(unroll 1) for (int at_b = 0; at_b < 1 << (p + q); at_b++) {
            real_t term = real_mul(cross, REAL(factorial(popcount(at_b)) * factorial(p + q - popcount(at_b))));
            for (int k = 0; k < p + q; k++) term = real_mul(term, ends[at_b >> k & 1][k >= p]);
            part->m[INDEX(p, q)] = real_add(part->m[INDEX(p, q)], term);
        }
    }
}

INLINE total_t add_part(total_t total, const part_t *part, int x, int y) { return merge(total, *part); }

// Either direction round the polygon gives a positive area, and no area gives no moments.
INLINE total_t raw_moments(total_t total) {
    if (!real_less(REAL(FLT_EPSILON), real_abs(total.m[0]))) return empty_total();
    const int sign = real_less(total.m[0], REAL(0)) ? -1 : 1;
    EACH_MOMENT total.m[INDEX(p, q)] = real_div(total.m[INDEX(p, q)], REAL(sign * factorial(p + q + 2)));
    return total;
}
