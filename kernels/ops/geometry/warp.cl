// What the warps and remap share. Each defines MAPPING and PASS_MAPPING, its own parameters.

#define GRID_BITS (TAPS == 1 ? 0 : PHASE_BITS)
// For more than two taps, `phase_weights` holds each tap's weight at every phase.
#define PARAMETERS __global const float *phase_weights, MAPPING
#define PASSED phase_weights, PASS_MAPPING

INLINE place_t place_at(int steps_x, int steps_y) {
    return (place_t){(steps_x >> GRID_BITS) - ANCHOR, (steps_y >> GRID_BITS) - ANCHOR, steps_x & (PHASES - 1),
                     steps_y & (PHASES - 1)};
}

INLINE void weigh(const int *terms, int phase, PARAMETERS, weight_t *weights) {
#if TAPS == 2
    weight_t unit = WORK_IS_FLOAT ? 1.0f / PHASES : 1;
    weights[0] = (PHASES - phase) * unit, weights[1] = phase * unit;
#elif TAPS > 2
    UNROLL for (int t = 0; t < TAPS; t++) weights[t] = phase_weights[t * PHASES + phase];
#endif
}
