// How a GPU work-item holds the elements of a word; `Form` in window.rs says why. With the plain form, and on a CPU,
// these change nothing.

#if IS_RANKED
#define FORMED(words, i) (work_t)((words)[(i) * SRC_BITS / 32] << (32 - ((i) + 1) * SRC_BITS % 32) % 32)
#define RANKED(value) (work_t)((uint)(value) << (32 - SRC_BITS))
#define UNRANKED(value) ((value) >> (32 - SRC_BITS))
#else
#define RANKED(value) (value)
#define UNRANKED(value) (value)
#endif

#if IS_PAIRED
#define FORMED(words, i) (work_t)((words)[(i) / 4] >> (i) % 2 * 8 & 0x00ff00ff)
#define UNPAIRED(total, i) (work_t)((i) % 4 < 2 ? (uint)(total) & 0xffff : (uint)(total) >> 16)
#else
#define UNPAIRED(total, i) (total)
#endif

#if !defined(FORMED) && SRC_BITS == 8 && WORK_IS_FLOAT
// Under a fitting exponent, a byte is a float's whole part where it lies. That spares the slow conversion unit.
INLINE float float_from_byte(uint word, int place) {
    uint pair = word >> place / 2 * 16;
    return place % 2 ? as_float(pair & 0xff00 | 0x47000000) - 32768.0f
                     : as_float(pair & 0xff | 0x4b000000) - 8388608.0f;
}
#define FORMED(words, i) (work_t) float_from_byte((words)[(i) / 4], (i) % 4)
#elif !defined(FORMED)
#define FORMED(words, i) TO_WORK(ELEMENT(SRC_T, words, i))
#endif

// Either operand may win against NaN, so a GPU can use its one instruction.
#if CPU_DEVICE
// A conditional expression would widen narrow lanes to int.
#define PICK(name, beats) \
    INLINE work_t name(work_t a, work_t b) { \
        if (a beats b) b = a; \
        return b; \
    }
PICK(MINIMUM, <)
PICK(MAXIMUM, >)
#elif WORK_IS_FLOAT
#define MINIMUM fmin
#define MAXIMUM fmax
#else
#define MINIMUM LESSER
#define MAXIMUM GREATER
#endif
