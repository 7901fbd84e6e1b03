// Ordered compaction. Runs are numbered in row order, and each group takes a chunk of `share` of them, which is a whole
// number of words. The marks of all the runs form one string of bits.

#if RUN == 8
typedef uchar marks_t;
#elif RUN == 16
typedef ushort marks_t;
#else
typedef uint marks_t;
#endif

#define RUNS_PER_WORD (32 / RUN)
#define FIELD int field_rows, int field_cols, uint share
#define ROW_RUNS ((field_cols + RUN - 1u) / RUN)
#define CHUNK_END LESSER((get_group_id(0) + 1) * share, (ROW_RUNS * field_rows + RUNS_PER_WORD - 1) & -RUNS_PER_WORD)

__kernel void mark_chunks(PARAMETERS, FIELD, __global marks_t *bits, __global uint *counts) {
    __local uint cells[GROUP];
    const uint lane = get_local_id(0), lanes = GROUP == 1 ? 1 : get_local_size(0), end = CHUNK_END;
    uint run = get_group_id(0) * share + lane, count = 0, x = run % ROW_RUNS, y = run / ROW_RUNS;
    for (; run < end; run += lanes, x += lanes) {
        if (x >= ROW_RUNS) y += x / ROW_RUNS, x %= ROW_RUNS;
        uint found = y < field_rows ? marks(ARGUMENTS, x * RUN, y) & bits_below(LESSER(field_cols - x * RUN, RUN)) : 0;
        bits[run] = found;
        count += COUNT_BITS(found);
    }
    GROUP_MERGE(count, cells, lane, lanes, SUM_OF);
    if (lane == 0) counts[get_group_id(0)] = count;
}

// The place of the set bit that has `rank` others below it.
INLINE uint nth_set(uint bits, uint rank) {
    uint place = 0;
    UNROLL for (int width = 16; width > 0; width /= 2)
        place += COUNT_BITS(bits & ((1u << (place + width)) - 1)) <= rank ? width : 0;
    return place;
}

// Also leaves the total after the chunks' counts.
__kernel void list_chunks(PARAMETERS, FIELD, __global const marks_t *bits, __global uint *counts, OUTPUT(list)) {
    __local uint cells[GROUP], starts[GROUP], words[GROUP];
    const uint lane = get_local_id(0), lanes = get_local_size(0), chunk = get_group_id(0);
    uint rank = 0;
    for (uint earlier = lane; earlier < chunk; earlier += lanes) rank += counts[earlier];
    GROUP_MERGE(rank, cells, lane, lanes, SUM_OF);
    if (lane == 0 && chunk == get_num_groups(0) - 1) counts[chunk + 1] = rank + counts[chunk];
    const uint end = counts[chunk] ? CHUNK_END : 0;
#if CPU_SCHEDULE
    for (uint run = chunk * share, x = run % ROW_RUNS, y = run / ROW_RUNS; run < end; run++) {
        for (uint rest = bits[run]; rest; rest &= rest - 1)
            emit(ARGUMENTS, PASS(list), rank++, x * RUN + first_set(rest), y);
        if (++x == ROW_RUNS) x = 0, y++;
    }
#else
    for (uint first = chunk * share / RUNS_PER_WORD; first < end / RUNS_PER_WORD; first += lanes) {
        // The items share out the marks, not the words, so that their work is even and their stores are adjacent.
        uint own = first + lane < end / RUNS_PER_WORD ? ((__global const uint *)bits)[first + lane] : 0, before, total;
        GROUP_SCAN(uint, COUNT_BITS(own), cells, before, total);
        starts[lane] = before, words[lane] = own;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (uint index = lane; index < total; index += lanes) {
            uint owner = 0;
            UNROLL for (uint width = GROUP / 2; width > 0; width /= 2)
                owner += owner + width < lanes && starts[owner + width] <= index ? width : 0;
            const uint bit = nth_set(words[owner], index - starts[owner]);
            const uint run = (first + owner) * RUNS_PER_WORD + bit / RUN;
            emit(ARGUMENTS, PASS(list), rank + index, run % ROW_RUNS * RUN + bit % RUN, run / ROW_RUNS);
        }
        rank += total;
    }
#endif
}
