// The ten raw moments, in the order m00, m10, m01, m20, m11, m02, m30, m21, m12, m03.

#define INDEX(p, q) (((p) + (q)) * ((p) + (q) + 1) / 2 + (q))
#define EACH_MOMENT UNROLL for (int q = 0; q < 4; q++) UNROLL for (int p = 0; p < 4; p++) if (p + q < 4)

typedef struct {
    real_t m[10];
} total_t;

INLINE total_t empty_total(void) {
    total_t total;
    UNROLL for (int i = 0; i < 10; i++) total.m[i] = REAL(0);
    return total;
}

INLINE total_t merge(total_t total, total_t other) {
    UNROLL for (int i = 0; i < 10; i++) total.m[i] = real_add(total.m[i], other.m[i]);
    return total;
}

// Turns the sums of weight * t^k, for k from 0 to 3, into those of weight * (t + by)^k, by Pascal's triangle.
INLINE void shift_powers(real_t *sums, real_t by) {
    UNROLL for (int round = 0; round < 3; round++)
        UNROLL for (int k = 3; k > 0; k--) if (k > round) sums[k] = real_mul_add(by, sums[k - 1], sums[k]);
}
