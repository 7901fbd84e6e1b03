// Zivkovic's adaptive mixture of Gaussians. A pixel has `counts` modes, the heaviest first; only those are touched.

typedef struct __attribute__((aligned(ALIGNMENT))) {
    float mean[CHANNELS], variance;
} gaussian_t;

typedef struct {
    int frames;
    // The learning rate, and what each weight loses besides.
    float rate, pruning;
} clock_state_t;

typedef struct {
    float background_variances, match_variances, background_weight, first_variance, least_variance, greatest_variance;
} settings_t;

#define MODEL __global uchar *counts, __global float *weights, __global gaussian_t *gaussians
#define WEIGHT(mode) weights[(mode) * plane + pixel]
#define GAUSSIAN(mode) gaussians[(mode) * plane + pixel]

__kernel void tick(__global clock_state_t *clock, float rate, int history, float2 prunings) {
    int span = count_frame(&clock->frames, rate, history);
    clock->rate = span ? 1.0f / span : rate;
    clock->pruning = span ? prunings.x / span : prunings.y;
}

INLINE bool is_shadow(MODEL, long plane, long pixel, int count, const float *colour, settings_t settings,
                      shadows_t shadows) {
    float heavier = 0;
    for (int mode = 0; mode < count && (mode == 0 || heavier <= settings.background_weight); mode++) {
        gaussian_t gaussian = GAUSSIAN(mode);
        float tolerance = settings.background_variances * gaussian.variance;
        int verdict = shadow_test(colour, gaussian.mean, shadows.least_factor, tolerance);
        if (verdict != NOT_SHADOW) return verdict == IS_SHADOW;
        heavier += WEIGHT(mode);
    }
    return false;
}

INLINE float reciprocal_or_zero(float total) { return fabs(total) > FLT_EPSILON ? 1.0f / total : 0; }

// The model is read once to judge the pixel, and then written once.
__kernel void update(FRAME, MODEL, __global const clock_state_t *clock, settings_t settings, shadows_t shadows,
                     int mixtures) {
    const float rate = clock->rate, kept = 1.0f - rate, pruning = clock->pruning;
    // Each frame starts where the last one ended, which is still in the cache.
    EACH_PIXEL(clock->frames % 2) {
        // The heaviest mode is nearly always needed, so its loads do not wait for the count's.
        gaussian_t gaussian = GAUSSIAN(0);
        float first_weight = WEIGHT(0), colour[CHANNELS];
        int count = counts[pixel], old_count = count;
        EACH_CHANNEL colour[c] = INPUT_ROW(T, image, y)[x * CHANNELS + c];
        if (IS_KNOWN_FOREGROUND) {
            OUTPUT_ROW(uchar, mask, y)[x] = FOREGROUND;
            continue;
        }
#define FADED(mode) (kept * ((mode) == 0 ? first_weight : WEIGHT(mode)) - pruning)
#define PRUNED(weight) ((weight) < pruning ? 0 : (weight))
        // `place` and `own_weight` are those of the mode that takes the colour.
        float total = 0, own_weight = rate;
        int place = -1, mode = 0;
        bool is_background = false;
        for (; mode < count; mode++) {
            float weight = FADED(mode);
            if (place < 0) {
                if (mode > 0) gaussian = GAUSSIAN(mode);
                float offset[CHANNELS], distance = 0, variance = gaussian.variance;
                EACH_CHANNEL offset[c] = gaussian.mean[c] - colour[c], distance += offset[c] * offset[c];
                is_background |=
                    total < settings.background_weight && distance < settings.background_variances * variance;
                if (distance < settings.match_variances * variance) {
                    place = mode, own_weight = weight += rate;
                    float share = rate / weight;
                    EACH_CHANNEL gaussian.mean[c] -= share * offset[c];
                    variance += share * (distance - variance);
                    gaussian.variance = CLAMPED(variance, settings.least_variance, settings.greatest_variance);
                }
            }
            count -= weight < pruning, total += PRUNED(weight);
        }

        float scale = reciprocal_or_zero(total), stored_weight = PRUNED(own_weight) * scale;
        bool is_new = place < 0 && rate > 0;
        if (is_new) {
            // A full mixture gives up its lightest mode.
            mode = count = LESSER(count + 1, mixtures), place = count - 1, stored_weight = count == 1 ? 1 : rate;
            EACH_CHANNEL gaussian.mean[c] = colour[c];
            gaussian.variance = settings.first_variance;
        }
#define RESCALED(weight) (PRUNED(weight) * scale * (is_new ? kept : 1))
        while (mode-- > 0) {
            int source = mode - (mode == place);
            float faded = source < 0 ? 0 : FADED(source), weight = RESCALED(faded);
            if (mode == place) {
                bool rises = mode > 0 && !(own_weight < (is_new ? weight : PRUNED(faded)));
                if (rises) GAUSSIAN(mode) = GAUSSIAN(source), place--;
                else GAUSSIAN(mode) = gaussian, weight = stored_weight;
            }
            if (mode > 0 || old_count == 0 || weight != first_weight) WEIGHT(mode) = weight;
        }
        if (count != old_count) counts[pixel] = count;
        bool is_dark = !is_background && shadows.value >= 0 &&
                       is_shadow(counts, weights, gaussians, plane, pixel, count, colour, settings, shadows);
        OUTPUT_ROW(uchar, mask, y)[x] = is_background ? 0 : is_dark ? shadows.value : FOREGROUND;
    }
}

// The weighted mean of the modes that make up the background.
__kernel void background(OUTPUT(image), int rows, int cols, MODEL, float background_weight) {
    EACH_PIXEL(false) {
        float sums[CHANNELS] = {0}, total = 0;
        for (int mode = 0; mode < counts[pixel] && (mode == 0 || total <= background_weight); mode++) {
            EACH_CHANNEL sums[c] += WEIGHT(mode) * GAUSSIAN(mode).mean[c];
            total += WEIGHT(mode);
        }
        EACH_CHANNEL OUTPUT_ROW(T, image, y)[x * CHANNELS + c] = TO_T(sums[c] * reciprocal_or_zero(total));
    }
}
