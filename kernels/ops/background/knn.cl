// Zivkovic and van der Heijden's nearest neighbours. A pixel has three rings of samples: recent, older and oldest. Each
// ring takes one sample in each of its periods, from the ring before it, at a moment that a hash picks for the pixel.

#define RINGS 3

typedef struct __attribute__((aligned(ALIGNMENT))) {
    uchar colour[CHANNELS], is_background;
} sample_t;

typedef struct {
    // The frames gone in this period, its length when it began, its length now, and its seed.
    uint phase, span, period, seed;
} ring_clock_t;

typedef struct {
    ring_clock_t rings[RINGS];
    int frames, is_learning;
} clock_state_t;

#define SETTINGS float tolerance, shadows_t shadows, int ring_length, int neighbours

// `cursors` has each ring's oldest sample.
#define MODEL __global uchar *cursors, __global sample_t *samples
#define SAMPLE(index) samples[(index) * plane + pixel]

INLINE uint scrambled(uint value) {
    value = (value ^ value >> 15) * 0x9e3779b1u;
    return (value ^ value >> 13) * 0x9e3779b1u;
}

__kernel void tick(__global clock_state_t *clock, float rate, int history, int ring_length) {
    int span = count_frame(&clock->frames, rate, history);
    clock->is_learning = span || rate > 0;
    if (!clock->is_learning) return;
    // The rings reach back to where an exponential memory has faded to these parts.
    const float fades[RINGS] = {0.7f, 0.4f, 0.1f};
    float decay = log1p(-(span ? 1.0f / span : rate));
    int covered = 0;
    for (int index = 0; index < RINGS; index++) {
        ring_clock_t ring = clock->rings[index];
        if (++ring.phase >= ring.period)
            ring.phase = 0, ring.span = ring.period, ring.seed = scrambled(clock->frames * RINGS + index);
        int frames = (int)fmin(log(fades[index]) / decay, 1e9f) - covered + 1;
        ring.period = frames / ring_length + 1, covered += frames;
        clock->rings[index] = ring;
    }
}

INLINE bool is_shadow(MODEL, uint plane, uint pixel, const uchar *colour, SETTINGS) {
    float own[CHANNELS], other[CHANNELS];
    EACH_CHANNEL own[c] = colour[c];
    for (int index = 0, votes = 0; index < RINGS * ring_length; index++) {
        sample_t sample = SAMPLE(index);
        if (!sample.is_background) continue;
        EACH_CHANNEL other[c] = sample.colour[c];
        int verdict = shadow_test(own, other, shadows.least_factor, tolerance);
        if (verdict == IS_BLACK) return false;
        if (verdict == IS_SHADOW && ++votes >= neighbours) return true;
    }
    return false;
}

__kernel void update(FRAME, MODEL, __global const clock_state_t *clock, SETTINGS) {
    const clock_state_t now = *clock;
    const int count = RINGS * ring_length;
    EACH_PIXEL(now.frames & 1) {
        sample_t own = {0};
        EACH_CHANNEL own.colour[c] = COLOUR(uchar, c);
        int near = 0, near_background = 0;
        // A few at a time, so that their loads overlap.
        SHORT_LOOP for (int first = 0; first < count && near_background < neighbours; first += RINGS)
            UNROLL for (int index = first; index < first + RINGS; index++) {
                sample_t sample = SAMPLE(index);
                int distance = 0;
                EACH_CHANNEL distance += (sample.colour[c] - own.colour[c]) * (sample.colour[c] - own.colour[c]);
                bool is_near = distance < tolerance;
                near += is_near, near_background += is_near & sample.is_background;
            }
        own.is_background = near >= neighbours;
        uchar label = near_background >= neighbours ? 0 : FOREGROUND;
        if (label && shadows.value >= 0 &&
            is_shadow(cursors, samples, plane, pixel, own.colour, tolerance, shadows, ring_length, neighbours))
            label = shadows.value;
        OUTPUT_ROW(uchar, mask, y)[x] = IS_KNOWN_FOREGROUND ? FOREGROUND : label;

#define CURSOR(ring) cursors[(ring) * plane + pixel]
#define OLDEST(ring) SAMPLE((ring) * ring_length + CURSOR(ring))
        UNROLL for (int index = RINGS - 1; index >= 0; index--) {
            ring_clock_t ring = now.rings[index];
            if (!now.is_learning || (ulong)scrambled(pixel + ring.seed) * ring.span >> 32 != ring.phase) continue;
            int next = CURSOR(index) + 1;
            OLDEST(index) = index > 0 ? OLDEST(index - 1) : own;
            CURSOR(index) = next < ring_length ? next : 0;
        }
    }
}

// Each pixel's first sample of the background, or black.
__kernel void background(OUTPUT(image), int rows, int cols, MODEL, int ring_length) {
    EACH_PIXEL(false) {
        sample_t sample = {0};
        for (int index = 0; index < RINGS * ring_length && !sample.is_background; index++) sample = SAMPLE(index);
        EACH_CHANNEL OUTPUT_ROW(uchar, image, y)[x * CHANNELS + c] = sample.is_background ? sample.colour[c] : 0;
    }
}
