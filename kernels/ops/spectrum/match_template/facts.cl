// What the scores need to know of one channel of the template T, under a mask M that is 1 throughout if there is none.
typedef struct {
    // sum(M T) / sum(M)
    float mean;
    // sum((M T)^2), and sum((M (T - mean))^2), which is 0 for a flat template.
    float energy, spread;
    // 1 / sum(M), sum(M^2), and sum(M^2 (T - mean))
    float per_weight, squared_weight, residue;
} facts_t;

// A difference of real_t sums that is under this part of them may be rounding alone.
#define REAL_NOISE 0x1p-44f
