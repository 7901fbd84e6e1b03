// Comes first in every built-in program.

#if HAS_DOUBLES
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

// A fused a * b + c rounds differently from OpenCV's; kernels write fma where they mean it.
#pragma OPENCL FP_CONTRACT OFF

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define PRAGMA(text) _Pragma(#text)

#define INLINE static inline __attribute__((always_inline))

// Goes before a loop whose count is a constant, if only after inlining. Under a plain `unroll`, LLVM would by then have
// unrolled it in part, and its arrays would stay in memory.
#if CPU_DEVICE && defined(__clang__)
#define UNROLL PRAGMA(clang loop unroll(full))
#else
#define UNROLL PRAGMA(unroll)
#endif

// Goes before a loop whose rounds are independent. It permits an output to be an input, which restrict would not.
#if CPU_DEVICE && defined(__clang__)
#define VECTORIZE_(lanes) PRAGMA(clang loop vectorize(assume_safety) vectorize_width(lanes) interleave_count(1))
#define VECTORIZE(lanes) VECTORIZE_(lanes)
#else
#define VECTORIZE(lanes)
#endif

// Hides a constant distance between a loop's loads. Seeing it, LLVM carries each load over to the next round, and then
// cannot vectorise the loop.
INLINE long opaque(long value) {
    volatile long hidden = value;
    return hidden;
}

// Oclgrind's check of uninitialised values misjudges `.hi` of 16 lanes, and crashes where vectors are joined.
#if SIMULATED
#define UPPER_EIGHT(T, vector) vload8(1, (const T *)&(vector))
#else
#define UPPER_EIGHT(T, vector) (vector).hi
#endif

// Ends the declaration of lines that are worked on in whole vectors. Results past their ends are dropped, but a
// simulator cannot tell.
#if SIMULATED
#define WITH_SPARE_LANES = {0}
#else
#define WITH_SPARE_LANES
#endif

// Marks the fields of a struct that is filled and copied again and again, as in a loop of a fixed count. An older Mesa
// would keep only the last round's stores.
#if LOSES_COPIED_FIELDS
#define REFILLED volatile
#else
#define REFILLED
#endif

// A matrix as parameters. Steps and offsets count bytes, in 64 bits.
#define INPUT(name) __global const uchar *name, long name##_step, long name##_offset
#define OUTPUT(name) __global uchar *name, long name##_step, long name##_offset
#define PASS(name) name, name##_step, name##_offset
#define INPUT_ROW(T, name, y) ((__global const T *)(name + name##_offset + (y) * name##_step))
#define OUTPUT_ROW(T, name, y) ((__global T *)(name + name##_offset + (y) * name##_step))

// A vector at any address. PoCL moves it twice as fast as with vload or vstore.
#define UNALIGNED_AT(type, address) (((__global struct __attribute__((packed)) { type all; } *)(address))->all)

// Asks for bytes ahead. A CPU does not foresee the step to a strip's next row, and PoCL ignores `prefetch`.
INLINE void read_ahead(__global const void *first, long bytes) {
#if CPU_DEVICE && defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
    for (long at = 0; at < bytes; at += 64) __builtin_prefetch((const void *)((size_t)first + at), 0, 2);
#endif
}

// Plain selections, which a CPU compiler vectorises more reliably than the built-in functions.
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))
#define CLAMPED(value, low, high) LESSER(GREATER(value, low), high)
