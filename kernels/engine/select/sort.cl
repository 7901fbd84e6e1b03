// Sorts distinct keys upward: first in blocks, then by merging FAN_IN sorted runs at a time. Of a run, only the first
// `limit` keys are kept.

INLINE uint kept_length(ulong start, uint run, uint count, uint limit) {
    return start < count ? LESSER(LESSER(count - start, run), limit) : 0;
}

#if CPU_SCHEDULE

INLINE void merge_pair(__global const ulong *keys, __global ulong *merged, uint count, uint limit, ulong start,
                       uint run) {
    __global const ulong *one = keys + start, *one_end = one + kept_length(start, run, count, limit);
    __global const ulong *other = one + run, *other_end = other + kept_length(start + run, run, count, limit);
    merged += start;
    while (one < one_end && other < other_end) {
        ulong first = *one, second = *other;
        *merged++ = LESSER(first, second);
        one += first < second, other += first >= second;
    }
    while (one < one_end) *merged++ = *one++;
    while (other < other_end) *merged++ = *other++;
}

// Passes go in pairs, so that the keys end where they began.
__kernel void sort_blocks(__global ulong *keys, __global ulong *spare, uint count, uint limit) {
    const uint first = get_global_id(0) * BLOCK, end = LESSER(first + BLOCK, count);
    for (uint run = 1; run < end - first; run *= 4) {
        for (uint start = first; start < end; start += 2 * run) merge_pair(keys, spare, end, limit, start, run);
        for (uint start = first; start < end; start += 4 * run) merge_pair(spare, keys, end, limit, start, 2 * run);
    }
}

__kernel void merge_runs(__global const ulong *keys, __global ulong *merged, uint count, uint limit, uint run) {
    merge_pair(keys, merged, count, limit, 2 * get_global_id(0) * run, run);
}

#else

// A bitonic network whose comparisons all point one way, so that a block needs no padding.
__kernel void sort_blocks(__global ulong *keys, __global ulong *spare, uint count, uint limit) {
    __local ulong block[BLOCK];
    const uint lane = get_local_id(0), lanes = get_local_size(0);
    const uint first = get_group_id(0) * BLOCK, length = LESSER(count - first, BLOCK);
    for (uint i = lane; i < length; i += lanes) block[i] = keys[first + i];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint run = 1; run < length; run *= 2) {
        for (uint apart = run; apart > 0; apart /= 2) {
            for (uint pair = lane; pair < BLOCK / 2; pair += lanes) {
                uint low = pair + (pair & -apart), high = low ^ (apart == run ? 2 * run - 1 : apart);
                if (high < length) {
                    ulong one = block[low], other = block[high];
                    if (one > other) block[low] = other, block[high] = one;
                }
            }
            barrier(CLK_LOCAL_MEM_FENCE);
        }
    }
    for (uint i = lane; i < length; i += lanes) keys[first + i] = block[i];
}

// A key's place is the number of lesser keys in all the runs. A group's columns are keys, and its rows share the runs.
__kernel void merge_runs(__global const ulong *keys, __global ulong *merged, uint count, uint limit, uint run) {
    __local uint ranks[MERGED_KEYS];
    const uint index = get_global_id(0), first = index / run / FAN_IN * FAN_IN * run;
    const bool is_kept = index < count && index % run < limit, leads = get_local_id(1) == 0;
    const ulong key = is_kept ? keys[index] : 0;
    if (leads) ranks[get_local_id(0)] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint other = get_local_id(1); is_kept && other < FAN_IN; other += get_local_size(1)) {
        const ulong start = first + (ulong)other * run;
        uint lesser = 0;
        for (uint length = kept_length(start, run, count, limit); length > 0; length /= 2)
            lesser += keys[start + lesser + length / 2] < key ? length - length / 2 : 0;
        atomic_add(ranks + get_local_id(0), lesser);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (is_kept && leads && ranks[get_local_id(0)] < limit) merged[first + ranks[get_local_id(0)]] = key;
}

#endif
