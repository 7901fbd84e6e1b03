// Measures the template, and turns it into the weights of the correlations. Each group takes a share of one channel.

// The sums of M, M T, M^2, M^2 T and M^2 T^2.
#define MOMENTS 5
typedef struct {
    REFILLED real_t of[MOMENTS];
} moments_t;

INLINE moments_t merge(moments_t a, moments_t b) {
    UNROLL for (int i = 0; i < MOMENTS; i++) a.of[i] = real_add(a.of[i], b.of[i]);
    return a;
}

// `mask_bytes` is the size of the mask's elements, or 0 if there is none.
#define TEMPLATE INPUT(templ), INPUT(mask), int mask_bytes, int mask_channels, int rows, int cols
#define PASS_TEMPLATE PASS(templ), PASS(mask), mask_bytes, mask_channels, rows, cols

// The template's value and the mask's at a place in row order.
INLINE float2 sample_at(TEMPLATE, uint place) {
    const int channel = get_group_id(1), y = place / cols, x = place - y * cols;
    const int column = mask_channels > 1 ? x * CHANNELS + channel : x;
    const float weight = mask_bytes == 0   ? 1.0f
                         : mask_bytes == 1 ? INPUT_ROW(uchar, mask, y)[column] != 0
                                           : INPUT_ROW(float, mask, y)[column];
    return (float2)(INPUT_ROW(SRC_T, templ, y)[x * CHANNELS + channel], weight);
}

#define EACH_PLACE IN_BATCHES(4, place, (int)get_global_id(0), rows * cols, (int)get_global_size(0))

INLINE moments_t share_of_moments(TEMPLATE) {
    moments_t total = {{REAL(0), REAL(0), REAL(0), REAL(0), REAL(0)}};
    EACH_PLACE {
        const float2 sample = sample_at(PASS_TEMPLATE, place);
        const real_t weight = REAL(is_wanted ? sample.y : 0), weighted = real_mul(weight, REAL(sample.x));
        const moments_t terms = {
            {weight, weighted, real_mul(weight, weight), real_mul(weight, weighted), real_mul(weighted, weighted)}};
        total = merge(total, terms);
    }
    return total;
}

__kernel void measure_template(TEMPLATE, __global moments_t *shares) {
    __local moments_t cells[GROUP];
    const int lane = get_local_id(0);
    moments_t total = share_of_moments(PASS_TEMPLATE);
    GROUP_MERGE(total, cells, lane, get_local_size(0), merge);
    if (lane == 0) shares[get_group_id(1) * get_num_groups(0) + get_group_id(0)] = total;
}

// With one group for each channel there are no `shares`, and it measures the template itself. The weights are M^2 T,
// with T less its mean if `centres`; and M and M^2, if there is a mask.
__kernel void weigh_template(TEMPLATE, __global const moments_t *shares, int centres, __global facts_t *facts,
                             __global float *restrict weights, __global float *restrict plain_mask,
                             __global float *restrict squared_mask) {
    __local moments_t cells[GROUP];
    const int lane = get_local_id(0), channel = get_group_id(1), groups = get_num_groups(0);
    moments_t total = {{REAL(0), REAL(0), REAL(0), REAL(0), REAL(0)}};
    if (groups == 1) total = share_of_moments(PASS_TEMPLATE);
    else
        for (int i = lane; i < groups; i += get_local_size(0)) total = merge(total, shares[channel * groups + i]);
    GROUP_MERGE(total, cells, lane, get_local_size(0), merge);

    const float weight = float_from_real(total.of[0]), energy = float_from_real(total.of[4]);
    const real_t mean = weight != 0 ? real_div(total.of[1], total.of[0]) : REAL(0);
    const real_t residue = real_sub(total.of[3], real_mul(mean, total.of[2]));
    const float spread = float_from_real(real_sub(total.of[4], real_mul(mean, real_add(total.of[3], residue))));
    const bool is_flat = spread <= GREATER(REAL_NOISE * energy, 0x1p-52f * float_from_real(total.of[2]));
    const facts_t found = {float_from_real(mean),        energy,
                           is_flat ? 0 : spread,         weight != 0 ? 1 / weight : 0,
                           float_from_real(total.of[2]), float_from_real(residue)};
    if (get_global_id(0) == 0) facts[channel] = found;
    EACH_PLACE {
        const float2 sample = sample_at(PASS_TEMPLATE, place);
        const float value = centres ? float_from_real(real_sub(REAL(sample.x), mean)) : sample.x;
        const long index = (long)place * CHANNELS + channel;
        if (is_wanted) weights[index] = sample.y * sample.y * value;
        if (is_wanted && mask_bytes) plain_mask[index] = sample.y, squared_mask[index] = sample.y * sample.y;
    }
}
