// Scores without a mask. The sums over each window come from running sums along the rows, which then slide down.
//
// There are KINDS of sum: each channel's, and then that of all the squares. Integers may wrap, since their differences
// over a window do not.

#define KINDS (CHANNELS + 1)

#if IN_INTEGERS
typedef uint sum_t;
typedef TOTAL_T total_t;
#define sum_of_pixel(value) ((sum_t)(value))
#define add SUM_OF
#define subtract(a, b) ((a) - (b))
#define multiply(a, b) ((a) * (b))
#define total_of_sum(sum) ((total_t)(sum))
#define float_of(total) ((float)(total))
#else
typedef real_t sum_t;
typedef real_t total_t;
#define sum_of_pixel REAL
#define add real_add
#define subtract real_sub
#define multiply real_mul
#define total_of_sum(sum) (sum)
#define float_of float_from_real
#endif

typedef struct __attribute__((aligned(KINDS % 2 ? sizeof(sum_t) : 8))) {
    REFILLED sum_t of[KINDS];
} sums_t;

INLINE sums_t no_sums(void) {
    sums_t sums;
    UNROLL for (int k = 0; k < KINDS; k++) sums.of[k] = sum_of_pixel(0);
    return sums;
}

INLINE sums_t merge(sums_t a, sums_t b) {
    UNROLL for (int k = 0; k < KINDS; k++) a.of[k] = add(a.of[k], b.of[k]);
    return a;
}

INLINE sums_t sums_of_pixel(__global const SRC_T *pixel) {
    sums_t sums = no_sums();
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        sums.of[c] = sum_of_pixel(pixel[c]);
        sums.of[CHANNELS] = add(sums.of[CHANNELS], multiply(sums.of[c], sums.of[c]));
    }
    return sums;
}

// A row of `running` has `pitch` places. That at x holds the sums of the pixels before x.
#define RUNNING(y) (running + (ulong)(uint)(y) * (uint)pitch)

#if CPU_SCHEDULE

// For the sake of vectors, each kind has a part of the row to itself.
#define SUM_AT(row, x, kind) ((__global sum_t *)(row) + (long)(kind) * pitch)[x]

__kernel void sum_along_rows(INPUT(src), int cols, __global sums_t *restrict running, int pitch) {
    const int y = get_group_id(0);
    sums_t sums = no_sums();
    for (long x = 0;; x++) {
        UNROLL for (int k = 0; k < KINDS; k++) SUM_AT(RUNNING(y), x, k) = sums.of[k];
        if (x == cols) return;
        sums = merge(sums, sums_of_pixel(INPUT_ROW(SRC_T, src, y) + x * CHANNELS));
    }
}

#else

#define SUM_AT(row, x, kind) (row)[x].of[kind]

// A group takes a row, and a work-item RUN pixels of it at a time. `pitch` is a multiple of RUN.
__kernel void sum_along_rows(INPUT(src), int cols, __global sums_t *restrict running, int pitch) {
    __local sums_t cells[GROUP];
    const int y = get_group_id(0), lane = get_local_id(0), lanes = get_local_size(0);
    sums_t carried = no_sums();
    for (int left = 0; left <= cols; left += RUN * lanes) {
        const int first = left + RUN * lane;
        sums_t before[RUN], sums = no_sums();
        UNROLL for (int i = 0; i < RUN; i++) {
            before[i] = sums;
            // What the pixel repeated past the end adds is never read.
            sums = merge(sums, sums_of_pixel(INPUT_ROW(SRC_T, src, y) + LESSER(first + i, cols - 1) * CHANNELS));
        }
        cells[lane] = sums;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int reach = 1; reach < lanes; reach *= 4) {
            UNROLL for (int k = 1; k < 4; k++)
                if (lane >= k * reach) sums = merge(sums, cells[lane - k * reach]);
            barrier(CLK_LOCAL_MEM_FENCE);
            cells[lane] = sums;
            barrier(CLK_LOCAL_MEM_FENCE);
        }
        const sums_t start = lane > 0 ? merge(carried, cells[lane - 1]) : carried;
        carried = merge(carried, cells[lanes - 1]);
        barrier(CLK_LOCAL_MEM_FENCE);
        uint words[WORDS_FOR(sums_t, RUN)];
        UNROLL for (int i = 0; i < RUN * KINDS; i++) {
            const sum_t sum = add(start.of[i % KINDS], before[i / KINDS].of[i % KINDS]);
#if IN_INTEGERS
            words[i] = sum;
#else
            put_word_pair(words + 2 * i, as_uint2(sum));
#endif
        }
        if (first <= cols) STORE_RUN(uint, words, WORDS_FOR(sums_t, RUN), RUNNING(y) + first);
    }
}

#endif

// `cross` is the correlation with the centred template, and `noise` the most that rounding may have left in the totals.
// Apart from the window's spread, nothing here cancels.
INLINE float score_of(int method, const total_t *totals, float noise, float cross, const facts_t *facts, int area) {
    const int kind = method / 2;
    const float per_area = facts[0].per_weight;
    float template_energy = 0, template_spread = 0, gap = 0, product = 0;
#if IN_INTEGERS
    ulong scaled_spread = (ulong)totals[CHANNELS] * area;
    UNROLL for (int c = 0; c < CHANNELS; c++) scaled_spread -= (ulong)totals[c] * totals[c];
#else
    real_t scaled_spread = real_mul(totals[CHANNELS], real_from_int(area));
    UNROLL for (int c = 0; c < CHANNELS; c++) scaled_spread = real_sub(scaled_spread, real_mul(totals[c], totals[c]));
#endif
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        const float sum = float_of(totals[c]), difference = fma(sum, per_area, -facts[c].mean);
        template_energy += facts[c].energy, template_spread += facts[c].spread;
        gap = fma(difference, difference, gap), product = fma(sum, facts[c].mean, product);
    }
    const float energy = float_of(totals[CHANNELS]), spread = float_of(scaled_spread) * per_area;
    const float distance = fma(gap, (float)area, spread - 2 * cross + template_spread);
    const float squared_difference = distance < 0 ? 0 : distance;
    const float value = kind == COEFFICIENT ? cross : kind == CORRELATION ? cross + product : squared_difference;
    const float of_window = kind == COEFFICIENT ? spread : energy;
    const float of_template = kind == COEFFICIENT ? template_spread : template_energy;
    const bool is_flat = of_window <= GREATER(noise, LESSER(0.5f, FLAT_PART * energy));
    return method % 2 ? bounded(kind, ratio_of(value, is_flat ? 0 : of_window, of_template), of_template) : value;
}

// A work-item takes COLUMNS columns of a band of rows.
__kernel void score_windows(__global const sums_t *restrict running, int pitch, int2 window,
                            __global const float *restrict cross, __global const facts_t *restrict all_facts,
                            int method, OUTPUT(result), int rows, int cols, int band_rows) {
    const int left = get_global_id(0) * COLUMNS, top = get_global_id(1) * band_rows;
    if (left >= cols || top >= rows) return;
    const int count = COLUMNS == 1 ? 1 : LESSER(COLUMNS, cols - left), bottom = LESSER(top + band_rows, rows);
    cross += (long)left * CHANNELS;
    facts_t facts[CHANNELS];
    UNROLL for (int c = 0; c < CHANNELS; c++) facts[c] = all_facts[c];

#define EACH_COLUMN VECTORIZE(16) for (long x = 0; x < count; x++)
#define ROW_TOTAL(y, k) \
    total_of_sum(subtract(SUM_AT(RUNNING(y), left + x + window.x, k), SUM_AT(RUNNING(y), left + x, k)))
#define NOISE_OF_ROW(y) \
    (IN_INTEGERS ? 0 : REAL_NOISE * float_of(SUM_AT(RUNNING(y), left + x + window.x, CHANNELS)))
    total_t totals[KINDS][COLUMNS];
    float noise[COLUMNS];
    EACH_COLUMN {
        UNROLL for (int k = 0; k < KINDS; k++) totals[k][x] = total_of_sum(sum_of_pixel(0));
        noise[x] = 0;
    }
    IN_BATCHES(8, y, top, top + window.y - 1, 1) EACH_COLUMN {
        UNROLL for (int kind = 0; kind < KINDS; kind++) {
            const total_t total = add(totals[kind][x], ROW_TOTAL(y, kind));
            totals[kind][x] = is_wanted ? total : totals[kind][x];
        }
        noise[x] += NOISE_OF_ROW(y);
    }
    for (int first = top; first < bottom; first += STEP_ROWS) EACH_COLUMN {
        // All of a step's loads come first, so that they overlap.
        total_t entering[STEP_ROWS][KINDS], leaving[STEP_ROWS][KINDS];
        float crosses[STEP_ROWS];
        UNROLL for (int r = 0; r < STEP_ROWS; r++) {
            const int y = LESSER(first + r, bottom - 1);
            UNROLL for (int k = 0; k < KINDS; k++)
                entering[r][k] = ROW_TOTAL(y + window.y - 1, k), leaving[r][k] = ROW_TOTAL(y, k);
            noise[x] += NOISE_OF_ROW(y + window.y - 1), crosses[r] = 0;
            UNROLL for (int c = 0; c < CHANNELS; c++)
                crosses[r] += (cross + (ulong)(uint)y * (uint)(cols * CHANNELS))[x * CHANNELS + c];
        }
        UNROLL for (int r = 0; r < STEP_ROWS; r++) {
            total_t whole[KINDS];
            UNROLL for (int k = 0; k < KINDS; k++)
                whole[k] = add(totals[k][x], entering[r][k]), totals[k][x] = subtract(whole[k], leaving[r][k]);
            const float score = score_of(method, whole, noise[x], crosses[r], facts, window.x * window.y);
            if (r == 0 || first + r < bottom) OUTPUT_ROW(float, result, first + r)[left + x] = score;
        }
    }
}
