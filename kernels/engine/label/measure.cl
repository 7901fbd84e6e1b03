// The box, area and coordinate sums of each label, with the background as 0. A group gathers a tile in a small table
// of labels, so that a large component costs few global atomics. All the sums are whole, so their order is free.

// A tally is these words, and starts as zeros: LEFT and TOP are complemented, and each sum has a high word after it.
enum { LEFT, TOP, RIGHT, BOTTOM, AREA, SUM_X, SUM_Y = SUM_X + 2, TALLY_WORDS = SUM_Y + 2 };

// The same for some pixels of a tile, with sums from the tile's corner.
typedef struct {
    uint label, sides[4], area, sum_x, sum_y;
} part_t;

#define SLOTS 128
#define VACANT UINT_MAX

INLINE part_t part_of(uint label, uint pixels, int x, int y, int2 corner) {
    uint area = COUNT_BITS(pixels), sum = area * (x - corner.x);
    const uint has_bit[5] = {0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000};
    UNROLL for (int bit = 0; bit < 5; bit++) sum += COUNT_BITS(pixels & has_bit[bit]) << bit;
    return (part_t){label, {~(x + first_set(pixels)), ~y, x + last_set(pixels), y}, area, sum, area * (y - corner.y)};
}

INLINE void merge_part(part_t *sum, part_t part) {
    UNROLL for (int side = 0; side < 4; side++) sum->sides[side] = GREATER(sum->sides[side], part.sides[side]);
    sum->area += part.area, sum->sum_x += part.sum_x, sum->sum_y += part.sum_y;
}

INLINE void add_wide(volatile __global uint *words, ulong value) {
    uint low = value, high = (value >> 32) + (atomic_add(words, low) > ~low);
    if (high) atomic_add(words + 1, high);
}

INLINE void add_to_tally(volatile __global uint *tallies, part_t part, int2 corner) {
    if (part.area == 0) return;
    volatile __global uint *tally = tallies + (long)part.label * TALLY_WORDS;
    UNROLL for (int side = 0; side < 4; side++) atomic_max(tally + side, part.sides[side]);
    atomic_add(tally + AREA, part.area);
    add_wide(tally + SUM_X, part.sum_x + (ulong)part.area * corner.x);
    add_wide(tally + SUM_Y, part.sum_y + (ulong)part.area * corner.y);
}

// On a CPU a new label takes over its slot; on a GPU the first keeps it.
INLINE void add_to_table(__local part_t *table, __global uint *tallies, part_t part, int2 corner) {
    __local part_t *slot = table + part.label % SLOTS;
    if (part.area == 0) return;
#if CPU_SCHEDULE
    if (slot->label == part.label) merge_part(&part, *slot);
    else add_to_tally(tallies, *slot, corner);
    *slot = part;
#else
    uint holder = atomic_cmpxchg(&slot->label, VACANT, part.label);
    if (holder == VACANT || holder == part.label) {
        UNROLL for (int side = 0; side < 4; side++) atomic_max(slot->sides + side, part.sides[side]);
        atomic_add(&slot->area, part.area), atomic_add(&slot->sum_x, part.sum_x), atomic_add(&slot->sum_y, part.sum_y);
    } else {
        add_to_tally(tallies, part, corner);
    }
#endif
}

// A work-item takes `span` words of `span` rows, and holds back the background and its latest label.
__kernel void measure_labels(FOREST, __global uint *tallies, int2 span) {
    __local part_t table[SLOTS];
    const int lane = get_local_id(1) * get_local_size(0) + get_local_id(0);
    const int lanes = get_local_size(0) * get_local_size(1);
    const int2 first = (int2)(get_global_id(0), get_global_id(1)) * span;
    const int2 corner = (first - (int2)(get_local_id(0), get_local_id(1)) * span) * (int2)(32, 1);
    const part_t nothing = {VACANT};
    for (int i = lane; i < SLOTS; i += lanes) table[i] = nothing;
    barrier(CLK_LOCAL_MEM_FENCE);
    part_t background = {0}, latest = nothing;
    for (int y = first.y; y < LESSER(first.y + span.y, rows); y++) {
        for (int w = first.x; w < LESSER(first.x + span.x, WORDS); w++) {
            const links_t word = LINKS(w, y);
            const uint others = ~word.members & bits_below(cols - 32 * w);
            if (others) merge_part(&background, part_of(0, others, 32 * w, y, corner));
            for (uint starts = run_starts(word); starts; starts &= starts - 1) {
                uint label = root_value(parents, NODE(32 * w + first_set(starts), y));
                part_t part = part_of(label, first_run(word, starts), 32 * w, y, corner);
                if (label == latest.label) merge_part(&part, latest);
                else add_to_table(table, tallies, latest, corner);
                latest = part;
            }
        }
    }
    add_to_table(table, tallies, latest, corner);
    add_to_table(table, tallies, background, corner);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = lane; i < SLOTS; i += lanes) add_to_tally(tallies, table[i], corner);
}

// The bits of the double nearest to sum / count, which needs no doubles. The quotient is below 2^31; 0 / 0 is NaN.
INLINE ulong mean_bits(__global const uint *words, uint count) {
    const ulong sum = upsample(words[1], words[0]);
    if (sum == 0) return count ? 0 : 0x7ff8000000000000;
    // Long division, up to 53 bits and one to round by.
    ulong quotient = sum / count, rest = sum % count;
    int exponent = 1023 + 53;
    while (quotient >> 53 == 0) {
        int shift = LESSER((int)clz(quotient) - 10, 32);
        quotient = quotient << shift | (rest << shift) / count, rest = (rest << shift) % count, exponent -= shift;
    }
    return ((ulong)(exponent - 1) << 52) + (quotient + (rest != 0 || quotient & 2)) / 2;
}

__kernel void write_measures(__global const uint *tallies, int labels, OUTPUT(stats), OUTPUT(centroids)) {
    EACH_INDEX(label, labels) {
        __global const uint *tally = tallies + (long)label * TALLY_WORDS;
        __global int *box = OUTPUT_ROW(int, stats, label);
        const uint area = tally[AREA];
        // OpenCV's values for a background with no pixels.
        box[0] = ~tally[LEFT], box[1] = area ? ~tally[TOP] : INT_MAX;
        box[2] = tally[RIGHT] + tally[LEFT] + 2 * (area > 0), box[3] = tally[BOTTOM] + tally[TOP] + 2 * (area > 0);
        box[4] = area;
        OUTPUT_ROW(ulong, centroids, label)[0] = mean_bits(tally + SUM_X, area);
        OUTPUT_ROW(ulong, centroids, label)[1] = mean_bits(tally + SUM_Y, area);
    }
}
