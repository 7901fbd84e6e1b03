// Arithmetic written once for both schedules. A run is RUN neighbouring columns: one on a GPU, and a vector on a CPU.
// `?:` and the logical operators work lane by lane on vectors, so most code reads as if it were for one pixel.

// No float result of optical flow is promised to the bit.
#pragma OPENCL FP_CONTRACT ON

#if CPU_SCHEDULE

#ifdef SHORT_RUNS
#define RUN 8
#define LANE_NUMBERS (int8)(0, 1, 2, 3, 4, 5, 6, 7)
#else
#define RUN 16
#define LANE_NUMBERS (int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
#endif
#define RUN_OF(T) JOIN(T, RUN)
// Lowers a vector's alignment to its element's. CPU compilers make better code of this than of vload.
#define UNALIGNED(T) __attribute__((packed, aligned(sizeof(T))))
// A group is one item, whose own memory has no limit to mind.
#define SHARED
#define SYNCHRONISE()
// An item for each row.
#define FOR_EACH_RUN(x, y, cols, rows) for (int x = 0, y = get_global_id(1); x < (cols) && y < (rows); x += RUN)

#else

#define RUN 1
#define LANE_NUMBERS 0
#define RUN_OF(T) T
#define UNALIGNED(T)
#define SHARED __local
#define SYNCHRONISE() barrier(CLK_LOCAL_MEM_FENCE)
// An item for each pixel.
#define FOR_EACH_RUN(x, y, cols, rows) \
    int x = get_global_id(0), y = get_global_id(1); \
    if (x < (cols) && y < (rows))

#endif

typedef RUN_OF(float) floats;
typedef RUN_OF(int) ints;
#define TO_FLOATS JOIN(convert_, RUN_OF(float))
#define TO_INTS JOIN(convert_, RUN_OF(int))

#define RUN_TYPES(T) \
    typedef struct UNALIGNED(T) { \
        RUN_OF(T) all; \
    } T##_run_t; \
    typedef union { \
        RUN_OF(T) all; \
        T each[RUN]; \
    } T##_lanes_t;
RUN_TYPES(uchar)
RUN_TYPES(int)
RUN_TYPES(float)

// The run at an address, to read or to assign.
#define RUN_IN(space, T, address) ((space JOIN(T, _run_t) *)(address))->all
#define RUN_AT(T, address) RUN_IN(__global, T, address)

// load_T: the run from column x on of a row whose ends repeat.
#define LOAD(T) \
    static void load_lanes_##T(T##_lanes_t *lanes, __global const T *row, int x, int cols) { \
        PRAGMA(unroll 1) for (int lane = 0; lane < RUN; lane++) \
            lanes->each[lane] = row[CLAMPED(x + lane, 0, cols - 1)]; \
    } \
    INLINE floats load_##T(__global const T *row, int x, int cols) { \
        if (RUN > 1 && x >= 0 && x + RUN <= cols) return TO_FLOATS(RUN_AT(T, row + x)); \
        T##_lanes_t lanes; \
        load_lanes_##T(&lanes, row, x, cols); \
        return TO_FLOATS(lanes.all); \
    }
LOAD(uchar)
LOAD(float)

// gather_T: the elements at any indices.
#define GATHER(T) \
    INLINE RUN_OF(T) gather_##T(__global const T *elements, ints indices) { \
        int_lanes_t at = {indices}; \
        T##_lanes_t lanes; \
        UNROLL for (int lane = 0; lane < RUN; lane++) lanes.each[lane] = elements[at.each[lane]]; \
        return lanes.all; \
    }
GATHER(uchar)
GATHER(int)
GATHER(float)

// Stores the lanes of the run at column x that lie from `begin` up to `end`.
INLINE void store_run(__global float *row, int x, floats values, int begin, int end) {
    if (x >= begin && x + RUN <= end) {
        RUN_AT(float, row + x) = values;
    } else if (RUN > 1) {
        float_lanes_t lanes = {values};
        PRAGMA(unroll 1) for (int at = GREATER(x, begin); at < LESSER(x + RUN, end); at++) row[at] = lanes.each[at - x];
    }
}

// Two runs: the components of a flow, or the even and the odd columns.
typedef struct {
    REFILLED floats x, y;
} pairs_t;

#if CPU_SCHEDULE

#if SIMULATED

// Oclgrind's check of uninitialised values crashes on a vector that is put together from shorter ones.
typedef union {
    pairs_t runs;
    float each[2 * RUN];
} pair_lanes_t;

INLINE pairs_t unzip(floats first, floats second) {
    pair_lanes_t from = {{first, second}}, to;
    for (int i = 0; i < 2 * RUN; i++) to.each[i % 2 * RUN + i / 2] = from.each[i];
    return to.runs;
}

INLINE pairs_t zip(floats even, floats odd) {
    pair_lanes_t from = {{even, odd}}, to;
    for (int i = 0; i < 2 * RUN; i++) to.each[i] = from.each[i % 2 * RUN + i / 2];
    return to.runs;
}

INLINE float4 totals_of(floats a, floats b, floats c, floats d) {
    float_lanes_t runs[4] = {{a}, {b}, {c}, {d}};
    float4 totals = 0;
    for (int i = 0; i < RUN; i++)
        totals += (float4)(runs[0].each[i], runs[1].each[i], runs[2].each[i], runs[3].each[i]);
    return totals;
}

#else

INLINE pairs_t unzip(floats first, floats second) {
    return (pairs_t){(floats)(first.even, second.even), (floats)(first.odd, second.odd)};
}

INLINE pairs_t zip(floats even, floats odd) {
    floats first, second;
    first.even = even.lo, first.odd = odd.lo, second.even = even.hi, second.odd = odd.hi;
    return (pairs_t){first, second};
}

// The sums of the lanes of four runs.
INLINE float4 totals_of(floats a, floats b, floats c, floats d) {
    floats ab = (floats)(a.lo, b.lo) + (floats)(a.hi, b.hi), cd = (floats)(c.lo, d.lo) + (floats)(c.hi, d.hi);
    floats all = (floats)(ab.even, cd.even) + (floats)(ab.odd, cd.odd);
#if RUN == 16
    return (all.even.even + all.even.odd) + (all.odd.even + all.odd.odd);
#else
    return all.even + all.odd;
#endif
}

#endif

// The elements at any indices, and those right after them.
INLINE pairs_t gather_pairs(__global const float *elements, ints indices) {
    typedef struct UNALIGNED(float) {
        ulong both;
    } pair_t;
    int_lanes_t at = {indices};
    union {
        ulong each[RUN];
        floats halves[2];
    } lanes;
    UNROLL for (int lane = 0; lane < RUN; lane++)
        lanes.each[lane] = ((__global const pair_t *)(elements + at.each[lane]))->both;
    return unzip(lanes.halves[0], lanes.halves[1]);
}

INLINE floats reciprocal(floats value) { return 1.0f / value; }
INLINE floats reciprocal_root(floats value) { return 1.0f / sqrt(value); }

#else

// Exact division and roots have branches, which keep a GPU from overlapping the loads round them.
INLINE floats reciprocal(floats value) { return inverse_of(value); }
INLINE floats reciprocal_root(floats value) { return rsqrt(value); }
INLINE pairs_t unzip(floats first, floats second) { return (pairs_t){first, second}; }
INLINE pairs_t zip(floats even, floats odd) { return (pairs_t){even, odd}; }
INLINE pairs_t gather_pairs(__global const float *elements, ints index) {
    return (pairs_t){elements[index], elements[index + 1]};
}
INLINE float4 totals_of(floats a, floats b, floats c, floats d) { return (float4)(a, b, c, d); }

#endif

INLINE floats between(floats from, floats to, floats part) { return from + part * (to - from); }

// Blends the 2x2 pixels from `corner` on, in an image whose rows are `pitch` apart.
INLINE floats blend_square(__global const float *image, int pitch, ints corner, floats part_x, floats part_y) {
    pairs_t above = gather_pairs(image, corner), below = gather_pairs(image + pitch, corner);
    return between(between(above.x, above.y, part_x), between(below.x, below.y, part_x), part_y);
}

// Of a structure tensor xx, xy, yy. Rounded apart, the two products cancel along a straight edge.
INLINE float determinant_of(float4 tensor) {
#pragma OPENCL FP_CONTRACT OFF
    return tensor.x * tensor.z - tensor.y * tensor.y;
}
