// A run's pixels are weighed by powers of their index in the run, which are small; the run's place comes in once.

#if IS_FLOAT && !IS_BINARY
typedef real_t power_t;
#define WEIGHT(value) real_from_element(value)
#define ADD_TIMES(sum, weight, factor) real_mul_add(weight, real_from_int(factor), sum)
#define real_from_power(sum) (sum)
#else
// The cubes of 0 to 63 add up to less than 2^22, and those of 0 to 15 to less than 2^14.
#if IS_BINARY || T_BYTES == 1 || RUN <= 16
typedef int power_t;
#define real_from_power real_from_int
#else
typedef long power_t;
#define real_from_power real_from_long
#endif
#define WEIGHT(value) (IS_BINARY ? (value) != 0 : (power_t)(value))
#define ADD_TIMES(sum, weight, factor) ((sum) + (weight) * (factor))
#endif

typedef struct {
    power_t sums[4];
} part_t;

INLINE void clear_part(part_t *part) { UNROLL for (int p = 0; p < 4; p++) part->sums[p] = 0; }

INLINE void add_pixel(part_t *part, const T *a, const T *b, bool is_selected, int i) {
    const T value = is_selected ? a[0] : 0;
    const int powers[4] = {1, i, i * i, i * i * i};
    UNROLL for (int p = 0; p < 4; p++) part->sums[p] = ADD_TIMES(part->sums[p], WEIGHT(value), powers[p]);
}

INLINE total_t add_part(total_t total, const part_t *part, int x, int y) {
    real_t along[4], down[4] = {REAL(1), real_from_int(y)};
    UNROLL for (int p = 0; p < 4; p++) along[p] = real_from_power(part->sums[p]);
    shift_powers(along, real_from_int(x));
    down[2] = real_mul(down[1], down[1]), down[3] = real_mul(down[2], down[1]);
    EACH_MOMENT total.m[INDEX(p, q)] = real_mul_add(along[p], down[q], total.m[INDEX(p, q)]);
    return total;
}

INLINE total_t raw_moments(total_t total) { return total; }
