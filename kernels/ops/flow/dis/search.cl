// One pass of inverse search. Each patch starts from the best of its own flow, its hint and the flows that the patches
// before it across and down have just found, and descends from there. Patches in different stripes do not meet.
//
// A team works on one patch, a run of its columns for each member.

#if CPU_SCHEDULE
#define TEAM 1
#else
#define TEAM PATCH
#endif
#define RUNS ((PATCH + TEAM * RUN - 1) / (TEAM * RUN))
#define CANDIDATES 4

typedef struct {
    int is_backward, propagates, removes_mean, iterations, stripe_rows;
    // The patches that a group stores, and how many it goes through before them so that their neighbours are right.
    int tile_cols, tile_rows, lead_cols, lead_rows;
} pass_t;

typedef struct {
    SHARED float4 *cells;
    int member, phase;
} team_t;

// Sums over a team. All the teams of a group call this together. Taking turns with two sets of cells saves a barrier.
INLINE float4 team_sum(team_t *team, float4 own) {
#if CPU_SCHEDULE
    return own;
#else
    SHARED float4 *cells = team->cells + (team->phase ^= MAX_ITEMS);
    cells[team->member] = own;
    SYNCHRONISE();
    float4 sums[2] = {cells[0], cells[1]};
    UNROLL for (int member = 2; member < TEAM; member++) sums[member % 2] += cells[member];
    return sums[0] + sums[1];
#endif
}

// A member's part of a patch of the first frame. Lanes beyond the patch hold 0.
typedef struct {
    floats pixels[RUNS][PATCH], dx[RUNS][PATCH], dy[RUNS][PATCH];
    float2 corner;
} patch_t;

INLINE floats within_patch(floats values, int run) {
    return TEAM * RUN * (run + 1) <= PATCH ? values : run * RUN + LANE_NUMBERS < PATCH ? values : 0.0f;
}

// A member's sums of the difference d that a flow leaves: d dx, d dy, d d and d.
INLINE float4 compare(const patch_t *patch, __global const float *planes, level_t level, float2 flow) {
    // Moved by a patch, the place is positive, and so truncates to its floor.
    float2 to = patch->corner + flow + (float)PATCH;
    to = (float2)(CLAMPED(to.x, 1.0f, level.cols + (PATCH - 1.0f)), CLAMPED(to.y, 1.0f, level.rows + (PATCH - 1.0f)));
    int left = (int)to.x, top = (int)to.y, pitch = pitch_of(level);
    float part_x = to.x - left, part_y = to.y - top;
    __global const float *corner = planes + origin_of(level, SECOND) + ((top - PATCH) * pitch + left - PATCH);
    floats along_x = 0.0f, along_y = 0.0f, squares = 0.0f, sum = 0.0f;
    UNROLL for (int run = 0; run < RUNS; run++) {
        __global const float *row = corner + run * RUN;
        floats above = between(RUN_AT(float, row), RUN_AT(float, row + 1), part_x);
        UNROLL for (int y = 0; y < PATCH; y++) {
            row += pitch;
            floats below = between(RUN_AT(float, row), RUN_AT(float, row + 1), part_x);
            floats difference = within_patch(between(above, below, part_y) - patch->pixels[run][y], run);
            along_x += difference * patch->dx[run][y], along_y += difference * patch->dy[run][y];
            squares += difference * difference, sum += difference, above = below;
        }
    }
    return totals_of(along_x, along_y, squares, sum);
}

// The gradient of a patch's error, and that error, from the sums of `compare`. `means` are those of dx, dy and 1, if
// the mean difference is to be ignored, or else 0.
INLINE float4 judge(float4 sums, float4 means) { return sums - sums.w * (float4)(means.xy, sums.w * means.z, 0.0f); }

// The flow of the patch at `place`. The first candidate is its own flow; one that is missing repeats that.
INLINE float2 search(team_t *team, __global const float *planes, level_t level, pass_t pass, int2 place,
                     const float2 candidates[CANDIDATES], bool has_hint, bool is_wanted) {
    patch_t patch;
    patch.corner = convert_float2(place * level.stride);
    planes += team->member;
    floats xx = 0.0f, xy = 0.0f, yy = 0.0f, sum_x = 0.0f, sum_y = 0.0f;
    UNROLL for (int run = 0; run < RUNS; run++) {
        UNROLL for (int y = 0; y < PATCH; y++) {
            int at = (place.y * level.stride + y) * pitch_of(level) + place.x * level.stride + run * RUN;
            floats dx = within_patch(RUN_AT(float, planes + origin_of(level, FIRST_DX) + at), run);
            floats dy = within_patch(RUN_AT(float, planes + origin_of(level, FIRST_DY) + at), run);
            patch.pixels[run][y] = RUN_AT(float, planes + origin_of(level, FIRST) + at);
            patch.dx[run][y] = dx, patch.dy[run][y] = dy;
            xx += dx * dx, xy += dx * dy, yy += dy * dy, sum_x += dx, sum_y += dy;
        }
    }
    // All the loads come before the first barrier.
    bool is_tried[CANDIDATES] = {true, has_hint, pass.propagates, pass.propagates};
    float4 tried[CANDIDATES];
    UNROLL for (int i = 0; i < CANDIDATES; i++)
        tried[i] = is_wanted && is_tried[i] ? compare(&patch, planes, level, candidates[i]) : (float4)0.0f;

    float4 tensor = team_sum(team, totals_of(xx, xy, yy, 0.0f));
    float4 means = (float4)(team_sum(team, totals_of(sum_x, sum_y, 0.0f, 0.0f)).xy, 1.0f, 0.0f);
    means *= pass.removes_mean ? 1.0f / (PATCH * PATCH) : 0.0f;
    float determinant = determinant_of(tensor);
    float4 inverse = tensor * (1.0f / (fabs(determinant) < 1e-3f ? 1e-3f : determinant));

    float2 start = candidates[0];
    float4 state = judge(team_sum(team, tried[0]), means);
    UNROLL for (int i = 1; i < CANDIDATES; i++) {
        if (!is_tried[i]) continue;
        float4 other = judge(team_sum(team, tried[i]), means);
        if (other.z < state.z) state = other, start = candidates[i];
    }

    float2 flow = start;
    float last_error = INFINITY;
    bool is_descending = is_wanted;
    for (int iteration = 0; iteration < pass.iterations && (TEAM > 1 || is_descending); iteration++) {
        if (iteration > 0)
            state = judge(team_sum(team, is_descending ? compare(&patch, planes, level, flow) : (float4)0.0f), means);
        float2 step = (float2)(inverse.z * state.x - inverse.y * state.y, inverse.x * state.y - inverse.y * state.x);
        if (is_descending) flow -= step;
        is_descending &= state.z < last_error, last_error = state.z;
    }
    float2 moved = flow - start;
    return moved.x * moved.x + moved.y * moved.y <= PATCH * PATCH ? flow : start;
}

// A CPU's item takes a stripe in reading order. A GPU's group takes a tile as a wave, with a team for each row, each a
// step behind the one above it. A backward pass mirrors the stripe.
__kernel void search_patches(level_t level, __global const float *planes, __global const float2 *patches,
                             __global const float2 *hints, __global float2 *dst, pass_t pass) {
    int tiles_down = (pass.stripe_rows + pass.tile_rows - 1) / pass.tile_rows;
    int stripe_top = get_group_id(1) / tiles_down * pass.stripe_rows;
    int2 size = (int2)(level.patches_across, LESSER(pass.stripe_rows, level.patches_down - stripe_top));
    int2 tile = (int2)(pass.tile_cols, pass.tile_rows);
    int2 kept = (int2)(get_group_id(0), get_group_id(1) % tiles_down) * tile;
    int2 begin = max(kept - (int2)(pass.lead_cols, pass.lead_rows), (int2)0), end = min(kept + tile, size);
    int2 count = kept.y < size.y ? end - begin : (int2)0;
    float2 left = 0.0f;
#if CPU_SCHEDULE
    team_t team = {0};
    for (int step = 0; step < count.x * count.y; step++) {
        int2 at = begin + (int2)(step % count.x, step / count.x);
#else
    __local float4 cells[2 * MAX_ITEMS];
    __local float2 found[MAX_ITEMS / TEAM];
    int row = get_local_id(0) / TEAM;
    team_t team = {cells + row * TEAM, get_local_id(0) % TEAM, 0};
    for (int step = 0; step < count.x + pass.propagates * (count.y - 1); step++) {
        int2 at = begin + (int2)(step - pass.propagates * row, row);
#endif
        // A team outside the tile keeps in step, on a patch whose result it drops.
        bool is_in_tile = at.x >= begin.x && at.x < end.x && at.y < end.y;
        int2 inside = clamp(at, begin, end - 1);
        int2 place = (pass.is_backward ? size - 1 - inside : inside) + (int2)(0, stripe_top);
        int index = place.y * size.x + place.x;
        float2 own = patches[index], up = own;
#if CPU_SCHEDULE
        if (at.y > begin.y) up = dst[pass.is_backward ? index + size.x : index - size.x];
#else
        if (is_in_tile && row > 0 && pass.propagates) up = found[row - 1];
#endif
        float2 candidates[CANDIDATES] = {own, hints ? hints[index] : own, at.x > begin.x ? left : own, up};
        left = search(&team, planes, level, pass, place, candidates, hints != 0, is_in_tile);
        if (is_in_tile && at.x >= kept.x && at.y >= kept.y && team.member == 0) dst[index] = left;
#if !CPU_SCHEDULE
        if (team.member == 0) found[row] = left;
        SYNCHRONISE();
#endif
    }
}
