// From the ordered places of the peaks to keypoints. `losses` has a byte for each peak and contest, which is 1 if the
// peak lost it: within its level, against the level above, and against the level below.

#define CONTESTS 3
#define PEAKS \
    __global const int *places, int count, __global uchar *losses, __global const float *responses, \
        __global const level_t *levels, int level_count

INLINE bool has_lost(__global const uchar *losses, long peak, int contests) {
    bool lost = false;
    for (int contest = 0; contest < contests; contest++) lost |= losses[CONTESTS * peak + contest];
    return lost;
}

// The first of the peaks before `end` that is still in the contest and within `radius` of a pixel, or -1. As in OpenCV,
// the disc lacks its last row and column.
INLINE int first_rival(__global const int *places, int end, __global const uchar *losses, int contest, level_t level,
                       int2 at, int radius) {
    int rival = 0;
    for (int dy = -radius; dy < radius; dy++) {
        const int middle = level.start + (at.y + dy) * level.cols + at.x;
        for (int past = end; rival < past;) {
            const int probe = rival + (past - rival) / 2;
            if (places[probe] < middle - radius) rival = probe + 1;
            else past = probe;
        }
        for (; rival < end && places[rival] < middle + radius; rival++) {
            const int dx = places[rival] - middle;
            if (dx * dx + dy * dy <= radius * radius && !has_lost(losses, rival, contest)) return rival;
        }
    }
    return -1;
}

// Each peak meets its first rival. OpenCV takes them in turn, which differs only where several share one rival.
__kernel void hold_contest(PEAKS, int contest) {
    EACH_INDEX(peak, count) {
        const int index = level_at(levels, level_count, places[peak]);
        const int other_index = index + (contest == 2) - (contest == 1);
        if (other_index < 0 || other_index == level_count || has_lost(losses, peak, contest)) continue;
        const level_t own = levels[index], other = levels[other_index];
        const int2 at = pixel_at(own, places[peak]) << own.octave >> other.octave;
        const int radius = contest == 2 ? other.reach : own.reach << (own.octave - other.octave);
        const int rival = first_rival(places, contest == 0 ? peak : count, losses, contest, other, at, radius);
        if (rival < 0) continue;
        if (responses[places[peak]] > responses[places[rival]]) losses[CONTESTS * (long)rival + contest] = 1;
        else if (contest == 0) losses[CONTESTS * peak] = 1;
    }
}

// From a pixel to the top of the quadratic through it and its neighbours.
INLINE float2 way_to_top(__global const float *own, int cols) {
    const float x = (own[1] - own[-1]) / 2, y = (own[cols] - own[-cols]) / 2;
    const float xx = own[1] + own[-1] - 2 * *own, yy = own[cols] + own[-cols] - 2 * *own;
    const float xy = (own[cols + 1] + own[-cols - 1] - own[1 - cols] - own[cols - 1]) / 4;
    const float determinant = xx * yy - xy * xy;
    return determinant == 0 ? (float2)(0.0f) : (float2)(y * xy - x * yy, x * xy - y * xx) / determinant;
}

#define SECTORS 42
#define WEDGE_SECTORS 7

// The direction, in degrees, of the greatest sum of the slopes round a place that point into one wedge of 60 degrees.
INLINE float main_angle(__global const float *dx, __global const float *dy, level_t level, int place) {
    float2 sectors[SECTORS], best = 0;
    for (int sector = 0; sector < SECTORS; sector++) sectors[sector] = 0;
    for (int row = -5; row <= 5; row++) {
        UNROLL for (int col = -5; col <= 5; col++) {
            const int squared = row * row + col * col, sample = place + (row * level.cols + col) * level.reach;
            const float2 slope = (squared < 36 ? exp(squared / -12.5f) : 0) * (float2)(dx[sample], dy[sample]);
            sectors[convert_uint_sat(direction(slope.x, slope.y) / (2 * M_PI_F / SECTORS)) % SECTORS] += slope;
        }
    }
    for (int first = 0; first < SECTORS; first++) {
        float2 sum = 0;
        for (int sector = first; sector < first + WEDGE_SECTORS; sector++) sum += sectors[sector % SECTORS];
        if (sum.x * sum.x + sum.y * sum.y > best.x * best.x + best.y * best.y) best = sum;
    }
    return direction(best.x, best.y) * (180 / M_PI_F);
}

__kernel void make_keypoints(PEAKS, __global const float *dx, __global const float *dy, INPUT(mask),
                             __global feature_t *features) {
    EACH_INDEX(peak, count) {
        const int place = places[peak], index = level_at(levels, level_count, place);
        const level_t level = levels[index];
        const float2 way = way_to_top(responses + place, level.cols);
        const float ratio = 1 << level.octave;
        const float2 at = convert_float2(pixel_at(level, place)) * ratio + (way * ratio + (ratio - 1) / 2);
        bool is_kept = !has_lost(losses, peak, CONTESTS) && fabs(way.x) <= 1 && fabs(way.y) <= 1;
        if (is_kept && mask) is_kept = INPUT_ROW(uchar, mask, (int)(at.y + 0.5f))[(int)(at.x + 0.5f)];
        feature_t feature = {at.x, at.y, level.size, 0, responses[place], level.octave, is_kept ? index : -1};
        const int2 nearest = convert_int2_sat_rte(at / ratio);
        if (is_kept) feature.angle = main_angle(dx, dy, level, level.start + nearest.y * level.cols + nearest.x);
        features[peak] = feature;
    }
}
