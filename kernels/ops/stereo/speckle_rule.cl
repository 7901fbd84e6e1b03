// Neighbours of near disparity are one patch.

typedef struct {
    int invalid, greatest_step;
} parameters_t;

INLINE bool is_member(T pixel, parameters_t parameters) { return pixel != parameters.invalid; }

INLINE bool are_joined(T one, T other, parameters_t parameters) {
    return GREATER(one - other, other - one) <= parameters.greatest_step;
}
