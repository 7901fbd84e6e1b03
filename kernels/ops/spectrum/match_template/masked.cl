// Scores under a mask M, from correlations of each channel: of the image with the template's weights (`cross`), with M
// (`sums`) and with M^2 (`squared_sums`), and of its squares with M^2 (`energies`). Those that the method does not need
// stand in as `cross`. `peak` is null, or the greatest square as a double, below which `exact_bits` bits are no noise.
__kernel void score_masked(__global const float *cross, __global const float *sums, __global const float *squared_sums,
                           __global const float *energies, __global const long *peak,
                           __global const facts_t *restrict facts, int exact_bits, int method, OUTPUT(result), int rows,
                           int cols) {
    const int first = get_global_id(0), y = get_global_id(1), end = CPU_SCHEDULE ? cols : LESSER(first + 1, cols);
    if (y >= rows) return;
    const int kind = method / 2;
    float of_template = 0, squared_weight = 0;
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        of_template += kind == COEFFICIENT ? facts[c].spread : facts[c].energy;
        squared_weight += facts[c].squared_weight;
    }
    const float noise = peak ? ldexp(squared_weight, (int)(*peak >> 52) - 1023 - exact_bits) : 0;
    VECTORIZE(16) for (long x = first; x < end; x++) {
        float value = 0, of_window = 0, energy = 0;
        UNROLL for (int c = 0; c < CHANNELS; c++) {
            const long index = ((long)y * cols + x) * CHANNELS + c;
            const float weighted_mean = sums[index] * facts[c].per_weight;
            const float mean = kind == COEFFICIENT ? weighted_mean : 0;
            value += fma(-mean, facts[c].residue, cross[index]), energy += energies[index];
            of_window += fma(mean, fma(mean, facts[c].squared_weight, -2 * squared_sums[index]), energies[index]);
        }
        const float distance = of_window - 2 * value + of_template;
        value = kind != SQUARED_DIFFERENCE ? value : distance < 0 ? 0 : distance;
        of_window = of_window > GREATER(noise, FLAT_PART * energy) ? of_window : 0;
        // Under a mask, a normed squared difference may pass 1.
        const bool is_unbounded = kind == SQUARED_DIFFERENCE && of_window > 0 && of_template > 0;
        const float ratio = ratio_of(value, of_window, of_template);
        const float normed = is_unbounded ? ratio : bounded(kind, ratio, of_template);
        OUTPUT_ROW(float, result, y)[x] = method % 2 ? normed : value;
    }
}
