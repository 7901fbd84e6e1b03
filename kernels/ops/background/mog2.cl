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

INLINE bool is_shadow(MODEL, uint plane, uint pixel, int count, const float *colour, settings_t settings,
                      shadows_t shadows) {
    float heavier = 0;
    SHORT_LOOP for (int mode = 0; mode < count && (mode == 0 || heavier <= settings.background_weight); mode++) {
        gaussian_t gaussian = GAUSSIAN(mode);
        float tolerance = settings.background_variances * gaussian.variance;
        int verdict = shadow_test(colour, gaussian.mean, shadows.least_factor, tolerance);
        if (verdict != NOT_SHADOW) return verdict == IS_SHADOW;
        heavier += WEIGHT(mode);
    }
    return false;
}

INLINE float reciprocal_or_zero(float total) { return fabs(total) > FLT_EPSILON ? 1.0f / total : 0; }

// What a pixel's modes, from the heaviest on, make of its colour.
typedef struct {
    // The mode that takes the colour, as it then is; `place` is -1 while there is none. Were `gaussian` first,
    // Oclgrind would take a copy of it for a copy of this whole struct, padding and all.
    float weight;
    int place;
    gaussian_t gaussian;
    // The modes' weight so far, and the number that are left after pruning.
    float total;
    int count;
    bool is_background;
} search_t;

// Tries `search->gaussian`, which is the mode number `mode`. Returns its weight, grown if it takes the colour.
INLINE float try_mode(search_t *search, int mode, float weight, const float *colour, float rate, settings_t settings) {
    float offset[CHANNELS], distance = 0, variance = search->gaussian.variance;
    EACH_CHANNEL offset[c] = search->gaussian.mean[c] - colour[c], distance += offset[c] * offset[c];
    search->is_background |=
        search->total < settings.background_weight && distance < settings.background_variances * variance;
    if (!(distance < settings.match_variances * variance)) return weight;
    search->place = mode, search->weight = weight + rate;
    float share = rate / search->weight;
    EACH_CHANNEL search->gaussian.mean[c] -= share * offset[c];
    variance += share * (distance - variance);
    search->gaussian.variance = CLAMPED(variance, settings.least_variance, settings.greatest_variance);
    return search->weight;
}

#define FADED(weight) (kept * (weight) - pruning)
#define PRUNED(weight) ((weight) < pruning ? 0 : (weight))
#define TALLY(weight) search.count -= (weight) < pruning, search.total += PRUNED(weight)

// The model is read once to judge the pixel, and then written once.
__kernel void update(FRAME, MODEL, __global const clock_state_t *clock, settings_t settings, shadows_t shadows,
                     int mixtures) {
    const float rate = clock->rate, kept = 1.0f - rate, pruning = clock->pruning;
    EACH_PIXEL(clock->frames & 1) {
        // The heaviest mode is nearly always needed, so its loads do not wait for the count's.
        search_t search = {.gaussian = GAUSSIAN(0), .place = -1, .count = counts[pixel]};
        const int old_count = search.count;
        float first_weight = WEIGHT(0), colour[CHANNELS];
        EACH_CHANNEL colour[c] = COLOUR(T, c);
        if (IS_KNOWN_FOREGROUND) {
            OUTPUT_ROW(uchar, mask, y)[x] = FOREGROUND;
            continue;
        }
        int mode = old_count > 0;
        if (mode) {
            float weight = try_mode(&search, 0, FADED(first_weight), colour, rate, settings);
            TALLY(weight);
        }
        SHORT_LOOP for (; mode < search.count; mode++) {
            float weight = FADED(WEIGHT(mode));
            if (search.place < 0) {
                search.gaussian = GAUSSIAN(mode);
                weight = try_mode(&search, mode, weight, colour, rate, settings);
            }
            TALLY(weight);
        }

        float scale = reciprocal_or_zero(search.total), own_weight = PRUNED(search.weight) * scale;
        bool is_new = search.place < 0 && rate > 0;
        if (is_new) {
            // A full mixture gives up its lightest mode.
            mode = search.count = LESSER(search.count + 1, mixtures), search.place = mode - 1;
            search.weight = rate, own_weight = mode == 1 ? 1 : rate;
            EACH_CHANNEL search.gaussian.mean[c] = colour[c];
            search.gaussian.variance = settings.first_variance;
        }
        // From the lightest up. The colour's mode passes those that are no heavier.
        SHORT_LOOP while (mode-- > (search.place == 0)) {
            bool is_own = mode == search.place;
            float faded = FADED(WEIGHT(mode - is_own)), weight = PRUNED(faded) * scale * (is_new ? kept : 1);
            if (is_own && search.weight < (is_new ? weight : PRUNED(faded))) {
                GAUSSIAN(mode) = search.gaussian, weight = own_weight;
            } else if (is_own) {
                GAUSSIAN(mode) = GAUSSIAN(mode - 1), search.place--;
            }
            WEIGHT(mode) = weight;
        }
        if (search.place == 0) {
            GAUSSIAN(0) = search.gaussian;
            if (old_count == 0 || own_weight != first_weight) WEIGHT(0) = own_weight;
        }
        if (search.count != old_count) counts[pixel] = search.count;
        bool is_dark = !search.is_background && shadows.value >= 0 &&
                       is_shadow(counts, weights, gaussians, plane, pixel, search.count, colour, settings, shadows);
        OUTPUT_ROW(uchar, mask, y)[x] = search.is_background ? 0 : is_dark ? shadows.value : FOREGROUND;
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
