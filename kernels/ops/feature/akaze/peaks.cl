// Lists the places whose response exceeds the threshold and their eight neighbours', away from their level's edges.
// KAZE compares with the levels above and below too, and lets ties pass.

#define PARAMETERS \
    __global const float *responses, int total, __global const level_t *levels, int level_count, float threshold
#define ARGUMENTS responses, total, levels, level_count, threshold

INLINE bool beats(float own, float other) { return IS_KAZE ? own >= other : own > other; }

INLINE bool is_peak(PARAMETERS, int place) {
    __global const float *own = responses + place;
    if (place == 0 || place >= total - 1) return false;
    if (!(*own > threshold && beats(*own, own[-1]) && beats(*own, own[1]))) return false;
    const level_t level = levels[level_at(levels, level_count, place)];
    const int2 at = pixel_at(level, place);
    if (LESSER(LESSER(at.x, at.y), LESSER(level.cols - 1 - at.x, level.rows - 1 - at.y)) < level.margin) return false;
    bool is_greatest = true;
    UNROLL for (int dx = -1; dx <= 1; dx++)
        is_greatest &= beats(*own, own[dx - level.cols]) & beats(*own, own[dx + level.cols]);
    for (int near = 0; IS_KAZE && is_greatest && near < 9; near++) {
        const int beside = (near / 3 - 1) * level.cols + near % 3 - 1, area = level.rows * level.cols;
        is_greatest = beats(*own, own[beside - area]) & beats(*own, own[beside + area]);
    }
    return is_greatest;
}

INLINE uint marks(PARAMETERS, int x, int y) {
    GATHER_BITS(strong, LESSER(RUN, total - x), i, responses[x + i] > threshold)
    uint peaks = 0;
    for (; strong; strong &= strong - 1) peaks |= is_peak(ARGUMENTS, x + first_set(strong)) ? lowest_bit(strong) : 0;
    return peaks;
}

INLINE void emit(PARAMETERS, OUTPUT(places), uint rank, int x, int y) { *OUTPUT_ROW(int, places, rank) = x; }
