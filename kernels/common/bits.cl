// Words of flags, with the first pixel in the lowest bit.

#if CPU_DEVICE && defined(__clang__)
#define COUNT_BITS __builtin_popcount
#define LEADING_ZEROS __builtin_clz
#define first_set __builtin_ctz
#else
#define COUNT_BITS popcount
#define LEADING_ZEROS clz
#define first_set(bits) (int)popcount(lowest_bit(bits) - 1)
#endif

INLINE uint lowest_bit(uint bits) { return bits & -bits; }
// Here and for `first_set`, some bit must be set.
INLINE int last_set(uint bits) { return 31 - LEADING_ZEROS(bits); }

// The lowest `count` bits, for any count.
INLINE uint bits_below(int count) { return count >= 32 ? ~0u : (1u << GREATER(count, 0)) - 1; }

// A word whose bit i is `test`, an expression in `i`.
#define GATHER_BITS(word, count, i, test) \
    uint word = 0; \
    FOR_BITS for (int i = 0; i < (count); i++) word |= (uint)(test) << i;

#if CPU_SCHEDULE
#define FOR_BITS PRAGMA(nounroll) VECTORIZE(16)
#else
#define FOR_BITS UNROLL
#endif

// Reads a word that other work-items may be changing. OpenCL 1.2 has no atomic load, but an aligned word is read whole
// on any real device; only a race detector needs the slow spelling.
#if SIMULATED
#define SHARED_WORD(address) atomic_add(address, 0)
#else
#define SHARED_WORD(address) *(address)
#endif
