// Picks matches from a band of ranks. A group takes one query's row. Keys are distinct and end up sorted, so the order
// in which items append them does not show.

#define BATCH 8

// A bitonic network whose comparisons all point one way, so that any count will do.
INLINE void sort_keys(__global ulong *keys, int count) {
    for (int merged = 1; merged < count; merged *= 2) {
        for (int reach = merged; reach > 0; reach /= 2) {
            for (int pair = get_local_id(0), low; (low = 2 * pair - (pair & (reach - 1))) < count;
                 pair += get_local_size(0)) {
                int high = low ^ (reach == merged ? 2 * reach - 1 : reach);
                if (high >= count) continue;
                ulong one = keys[low], other = keys[high];
                keys[low] = min(one, other), keys[high] = max(one, other);
            }
            GROUP_BARRIER();
        }
    }
}

INLINE uint least_of(uint16 ranks) {
    uint8 eight = min(ranks.lo, UPPER_EIGHT(uint, ranks));
    uint4 four = min(eight.lo, eight.hi);
    return min(min(four.x, four.y), min(four.z, four.w));
}

// Appends the keys below `bound` of the ranks from `begin` up to `end`, and returns how many there are in all.
INLINE int append_below(ulong bound, __global const uint *ranks, int begin, int end, __global ulong *keys,
                        __local int *count) {
#if CPU_SCHEDULE
    for (int first = begin; first < end; first += 16) {
        if (first + 16 <= end && least_of(vload16(0, ranks + first)) > bound >> 32) continue;
        for (int index = first; index < LESSER(first + 16, end); index++)
            if (key_of(ranks[index], index) < bound) keys[(*count)++] = key_of(ranks[index], index);
    }
#else
    IN_BATCHES(BATCH, index, begin + (int)get_local_id(0), end, (int)get_local_size(0)) {
        ulong key = key_of(ranks[index], index);
        if (is_wanted && key < bound) keys[atomic_inc(count)] = key;
    }
#endif
    GROUP_BARRIER();
    int total = *count;
    GROUP_BARRIER();
    return total;
}

INLINE void set_count(__local int *count, int value) {
    if (get_local_id(0) == 0) *count = value;
    GROUP_BARRIER();
}

// The `k` least keys. Candidates gather in a list with `room` places, which is `cols` or at least `4 * k`. At `2 * k`
// they are sorted, and the `k`th becomes the bound. That lets ever fewer pass, so the chunks grow.
__kernel void select_nearest(INPUT(band), int cols, uint none, __global ulong *lists, int room, OUTPUT(dst), int k) {
    __local int shared_count;
    long row = get_group_id(0);
    __global ulong *keys = lists + row * room;
    ulong bound = key_of(none, 0);
    int count = 0;
    for (int begin = 0, end; begin < cols; begin = end) {
        set_count(&shared_count, count);
        int chunk = begin ? 2 * begin : 2 * k + (int)get_local_size(0);
        end = begin + min(chunk, min(room - count, cols - begin));
        count = append_below(bound, INPUT_ROW(uint, band, row), begin, end, keys, &shared_count);
        bool is_due = end == cols || count >= 2 * k;
        sort_keys(keys, is_due ? count : 0);
        if (is_due && count >= k) bound = keys[k - 1], count = k;
    }
    for (int i = get_local_id(0); i < k; i += get_local_size(0))
        OUTPUT_ROW(ulong, dst, row)[i] = i < count ? keys[i] : no_match(none);
}

// How many ranks of each row are below `bound`.
__kernel void count_within(INPUT(band), int cols, uint bound, __global int *counts) {
    __local int cells[GROUP];
    int count = 0, lane = get_local_id(0), lanes = get_local_size(0);
    IN_BATCHES(BATCH, index, lane, cols, lanes)
        count += is_wanted & (INPUT_ROW(uint, band, (long)get_group_id(0))[index] < bound);
    GROUP_MERGE(count, cells, lane, lanes, SUM_OF);
    if (lane == 0) counts[get_group_id(0)] = count;
}

// Lists them in order, given the running sums of their counts.
__kernel void list_within(INPUT(band), int cols, uint bound, __global const int *ends, __global ulong *lists) {
    __local int shared_count;
    long row = get_group_id(0);
    __global ulong *keys = lists + (row ? ends[row - 1] : 0);
    set_count(&shared_count, 0);
    sort_keys(keys, append_below(key_of(bound, 0), INPUT_ROW(uint, band, row), 0, cols, keys, &shared_count));
}
