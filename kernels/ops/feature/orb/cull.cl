// A group keeps a level's quota of candidates, with all the ties at the cut: by FAST's score or, with `uses_harris`,
// twice the quota by that and then the quota by Harris's measure.

// Over 7x7 Sobel gradients, with k = 0.04.
INLINE float harris_at(INPUT(pyramid), level_t level, int x, int y) {
    int columns[9], a = 0, b = 0, c = 0, slopes[3][7], means[3][7];
    UNROLL for (int i = 0; i < 9; i++) columns[i] = near_border_index(x - 4 + i, level.cols, BORDER_REFLECT_101);
    UNROLL for (int r = 0; r < 9; r++) {
        const int row = level.top + near_border_index(y - 4 + r, level.rows, BORDER_REFLECT_101);
        int pixels[9];
        UNROLL for (int i = 0; i < 9; i++) pixels[i] = INPUT_ROW(uchar, pyramid, row)[columns[i]];
        UNROLL for (int i = 0; i < 7; i++) {
            slopes[r % 3][i] = pixels[i + 2] - pixels[i];
            means[r % 3][i] = pixels[i] + 2 * pixels[i + 1] + pixels[i + 2];
            if (r < 2) continue;
            const int dx = slopes[(r + 1) % 3][i] + 2 * slopes[(r + 2) % 3][i] + slopes[r % 3][i];
            const int dy = means[r % 3][i] - means[(r + 1) % 3][i];
            a += dx * dx, b += dx * dy, c += dy * dy;
        }
    }
    const float scale = 1.0f / (4 * 7 * 255), trace = (float)a + c;
    return ((float)a * c - (float)b * b - 0.04f * trace * trace) * (scale * scale * scale * scale);
}

__kernel void cull_levels(INPUT(pyramid), int cols, LEVELS, OUTPUT(candidates), int count, int uses_harris) {
    __local uint cells[CUT_CELLS], survivor_count;
    const level_t level = levels[get_group_id(0)];
    // The level's candidates are those from the first count to the second.
    const uint2 bounds = (uint2)(level.top, level.top + level.rows) * cols;
    uint2 before = 0;
    for (uint width = 1u << last_set(count); width > 0; width /= 2) {
        __global const uint *all = OUTPUT_ROW(uint, candidates, PLACES) - 1;
        before.x += before.x + width <= count && all[before.x + width] < bounds.x ? width : 0;
        before.y += before.y + width <= count && all[before.y + width] < bounds.y ? width : 0;
    }
#define OWN(row) (OUTPUT_ROW(uint, candidates, row) + before.x)
    const int lane = get_local_id(0), lanes = get_local_size(0), own_count = before.y - before.x;
    if (lane == 0) survivor_count = 0;
    const uint least_score = top_cut(OWN(SCORES), own_count, (uint)level.quota << uses_harris, 1, cells);
    IN_BATCHES(8, index, lane, own_count, lanes) {
        const uint score = OWN(SCORES)[index];
        const bool survives = level.quota > 0 && score >= least_score;
        if (is_wanted) OWN(RESPONSES)[index] = survives ? as_uint((float)score) : DROPPED;
        if (is_wanted && survives && uses_harris) OWN(SURVIVORS)[GROUP_INCREMENT(&survivor_count)] = index;
    }
    GROUP_BARRIER();
    for (int turn = lane; turn < survivor_count; turn += lanes) {
        const uint index = OWN(SURVIVORS)[turn], place = OWN(PLACES)[index];
        const float response = harris_at(PASS(pyramid), level, place % cols, place / cols - level.top);
        OWN(RESPONSES)[index] = as_uint(response), OWN(SURVIVOR_KEYS)[turn] = ordered_bits(response);
    }
    const uint least_key = top_cut(OWN(SURVIVOR_KEYS), survivor_count, level.quota, 4, cells);
    for (int turn = lane; turn < survivor_count; turn += lanes)
        if (OWN(SURVIVOR_KEYS)[turn] < least_key) OWN(RESPONSES)[OWN(SURVIVORS)[turn]] = DROPPED;
}
