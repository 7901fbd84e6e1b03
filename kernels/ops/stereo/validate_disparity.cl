// The left-right test. A group takes a row. Each left pixel claims the right pixel that it matches; the claim of least
// cost wins, and among those the first, which has the least disparity. Columns outside `kept` become invalid as well.

#if CPU_SCHEDULE
#define LOWER(place, value) (place) = LESSER(place, value)
#define WAIT_FOR_ROW()
#define SHARED
#else
#define LOWER(place, value) atomic_min(&(place), value)
#define WAIT_FOR_ROW() barrier(CLK_GLOBAL_MEM_FENCE)
#define SHARED volatile
#endif
#define EACH_COLUMN(range) for (int x = (range).x + get_local_id(0); x < (range).y; x += get_local_size(0))

__kernel void validate_disparity(OUTPUT(disparities), INPUT(costs), SHARED __global int *claims, int cols, int invalid,
                                 int tolerance, int2 tested, int2 kept) {
    int y = get_group_id(1);
    __global short *row = OUTPUT_ROW(short, disparities, y);
    __global const COST_T *cost = INPUT_ROW(COST_T, costs, y);
    SHARED __global int *least_cost = claims + 2L * y * cols, *winner = least_cost + cols;
    EACH_COLUMN((int2)(0, cols)) least_cost[x] = winner[x] = INT_MAX;
    WAIT_FOR_ROW();
#define EACH_CLAIM(statement) \
    EACH_COLUMN(tested) { \
        int disparity = row[x], target = x - ((disparity + 8) >> 4); \
        if (disparity != invalid && (uint)target < cols && cost[x] != INT_MAX) statement; \
    } \
    WAIT_FOR_ROW();
    EACH_CLAIM(LOWER(least_cost[target], cost[x]))
    EACH_CLAIM(if (least_cost[target] == cost[x]) LOWER(winner[target], disparity))
    EACH_COLUMN((int2)(0, cols)) {
        int disparity = row[x];
        bool is_refuted = x >= tested.x && x < tested.y && disparity != invalid;
        // Both the right pixels beside the match must disagree.
        UNROLL for (int rounding = 0; rounding < 16; rounding += 15) {
            int target = x - ((disparity + rounding) >> 4);
            int other = is_refuted && (uint)target < cols ? winner[target] : INT_MAX;
            is_refuted = other != INT_MAX && other > invalid && abs(other - disparity) > (long)tolerance;
        }
        if (is_refuted || x < kept.x || x >= kept.y) row[x] = invalid;
    }
}
