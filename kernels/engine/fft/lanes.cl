// How a pass is shared out. A lane is one part of one line, and a group takes several.

typedef struct {
    int stages, size, parts, lines;
    // The product of the earlier passes' sizes.
    int done;
    // Whether a group's lanes are one part of several lines, or else several parts of one.
    int crosses_lines;
    int lane_shift, lane_pitch, root_shift;
    // A table of factors has this many for each index, which the lines take in turn.
    uint period;
    // The first stage's blocks, and the bytes of the plan's table before its last part.
    uint per_block, padding, block_pitch, reversed_offset;
} plan_t;

typedef struct {
    line_t line;
    // The index of the lane's first input and first output, its first twiddle's power, and its column of factors.
    uint first_input, first_output, power, column;
    // As the side's, but 0 for a lane past the last.
    uint count;
} lane_t;

// A work-item's share: every `team`-th cell of a lane from `member` on. On a CPU, that is all of LANES lanes.
typedef struct {
    int lane, member, team;
} share_t;

#if CPU_SCHEDULE
#define EACH_LANE for (int l = 0; l < LANES; l++)
#else
#define EACH_LANE for (int l = 0; l < 1; l++)
#endif

INLINE share_t share_of(plan_t plan, bool lanes_first) {
    const int item = get_local_id(0), team = CPU_SCHEDULE ? 1 : get_local_size(0) >> plan.lane_shift;
    share_t by_lanes = {item & ((1 << plan.lane_shift) - 1), item >> plan.lane_shift, team};
    share_t by_cells = {item >> (31 - clz(team)), item & (team - 1), team}, whole = {0, 0, 1};
    return CPU_SCHEDULE ? whole : lanes_first ? by_lanes : by_cells;
}

INLINE void find_lanes(lane_t *lanes, plan_t plan, __global const uchar *data, side_t side, int first,
                       __global const complex_t *roots) {
    const uint across = plan.crosses_lines ? plan.lines : plan.parts, groups = ((across - 1) >> plan.lane_shift) + 1;
    const uint group = get_group_id(0), down = group / groups;
    PRAGMA(unroll 1) EACH_LANE {
        const uint wanted = ((group - down * groups) << plan.lane_shift) + first + l, own = LESSER(wanted, across - 1);
        const uint line = plan.crosses_lines ? own : down, part = plan.crosses_lines ? down : own;
        lanes[l].line = line_of(data, side, line, roots, plan.root_shift);
        lanes[l].power = plan.done > 1 ? part % plan.done : 0;
        lanes[l].first_input = part, lanes[l].first_output = (part - lanes[l].power) * plan.size + lanes[l].power;
        lanes[l].column = plan.period > 1 ? line % plan.period : 0, lanes[l].count = wanted < across ? side.count : 0;
    }
}
