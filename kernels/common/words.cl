// Runs of elements held as 32-bit words in registers. A GPU is fast only with wide, aligned accesses, so these move
// whole words whatever the element's type and address. They are macros so that every index is a constant.

#define WORDS_FOR(T, count) (((count) * (int)sizeof(T) + 3) / 4)

#define ELEMENT(T, words, i) JOIN(element_, T)(words, (i))
#define element_uchar(words, i) ((uchar)((words)[i / 4] >> i % 4 * 8))
#define element_char(words, i) ((char)element_uchar(words, i))
#define element_ushort(words, i) ((ushort)((words)[i / 2] >> i % 2 * 16))
#define element_short(words, i) ((short)element_ushort(words, i))
#define element_uint(words, i) (words)[i]
#define element_int(words, i) as_int((words)[i])
#define element_float(words, i) as_float((words)[i])
#define element_long(words, i) as_long((uint2)((words)[2 * i], (words)[2 * i + 1]))
#define element_double(words, i) as_double((uint2)((words)[2 * i], (words)[2 * i + 1]))

// Elements must be put in rising order: the first one in a word clears it.
#define PUT_ELEMENT(T, words, i, value) JOIN(put_, T)(words, (i), (T)(value))
#define put_uchar(words, i, value) (words)[i / 4] = (i % 4 ? (words)[i / 4] : 0) | (uint)(uchar)value << i % 4 * 8
#define put_char put_uchar
#define put_ushort(words, i, value) (words)[i / 2] = (i % 2 ? (words)[i / 2] : 0) | (uint)(ushort)value << i % 2 * 16
#define put_short put_ushort
#define put_uint(words, i, value) (words)[i] = as_uint(value)
#define put_int put_uint
#define put_float put_uint
#define put_double(words, i, value) put_word_pair(words + 2 * i, as_uint2(value))
#define put_long put_double

INLINE void put_word_pair(uint *words, uint2 pair) {
    words[0] = pair.x;
    words[1] = pair.y;
}

// The word that starts `bits` bits into `low` and continues in `high`.
INLINE uint word_between(uint low, uint high, uint bits) { return (uint)(upsample(high, low) >> (bits & 31)); }

INLINE uint misalignment(__global const void *address, uint bytes) { return (uint)(size_t)address & (bytes - 1); }

// Loads `count` words from any address. Unless the type is aligned to words, it reads up to 4 bytes past them.
#define LOAD_WORDS(T, words, count, address) \
    do { \
        size_t address_ = (size_t)(address); \
        __global const uint *first_ = (__global const uint *)(sizeof(T) < 4 ? address_ & ~(size_t)3 : address_); \
        UNROLL for (int w_ = 0; w_ < (count); w_++) \
            (words)[w_] = sizeof(T) < 4 ? word_between(first_[w_], first_[w_ + 1], 8 * (uint)address_) : first_[w_]; \
    } while (0)

// The same, in the widest vectors that the count and the address allow.
#define LOAD_RUN(T, words, count, address) \
    do { \
        if ((count) % 4 == 0 && misalignment(address, 16) == 0) { \
            UNROLL for (int w_ = 0; w_ < (count) / 4; w_++) { \
                uint4 four_ = ((__global const uint4 *)(address))[w_]; \
                put_word_pair((words) + 4 * w_, four_.lo); \
                put_word_pair((words) + 4 * w_ + 2, four_.hi); \
            } \
        } else if ((count) % 4 == 2 && misalignment(address, 8) == 0) { \
            UNROLL for (int w_ = 0; w_ < (count) / 2; w_++) \
                put_word_pair((words) + 2 * w_, ((__global const uint2 *)(address))[w_]); \
        } else if (misalignment(address, 4) == 0) { \
            LOAD_WORDS(uint, words, count, address); \
        } else { \
            LOAD_WORDS(T, words, count, address); \
        } \
    } while (0)

// Stores exactly `count` words at any address.
#define STORE_RUN(T, words, count, address) \
    do { \
        if ((count) % 4 == 0 && misalignment(address, 16) == 0) { \
            UNROLL for (int w_ = 0; w_ < (count) / 4; w_++) ((__global uint4 *)(address))[w_] = \
                (uint4)((words)[4 * w_], (words)[4 * w_ + 1], (words)[4 * w_ + 2], (words)[4 * w_ + 3]); \
        } else if ((count) % 2 == 0 && misalignment(address, 8) == 0) { \
            UNROLL for (int w_ = 0; w_ < (count) / 2; w_++) \
                ((__global uint2 *)(address))[w_] = (uint2)((words)[2 * w_], (words)[2 * w_ + 1]); \
        } else if (sizeof(T) >= 4 || misalignment(address, 4) == 0) { \
            UNROLL for (int w_ = 0; w_ < (count); w_++) ((__global uint *)(address))[w_] = (words)[w_]; \
        } else { \
            __global uchar *bytes_ = (__global uchar *)(address); \
            uint head_ = 4 - misalignment(address, 4); \
            UNROLL for (int w_ = 0; w_ < (count) - 1; w_++) \
                ((__global uint *)(bytes_ + head_))[w_] = word_between((words)[w_], (words)[w_ + 1], 8 * head_); \
            UNROLL for (int b_ = 0; b_ < 4; b_++) { \
                if (b_ < head_) bytes_[b_] = (uchar)((words)[0] >> 8 * b_); \
                else bytes_[4 * ((count) - 1) + b_] = (uchar)((words)[(count) - 1] >> 8 * b_); \
            } \
        } \
    } while (0)

// Stores the elements from `begin` up to `end` of a run of `length`.
#define STORE_ELEMENTS(T, words, length, address, begin, end) \
    do { \
        if ((begin) <= 0 && (end) >= (length)) { \
            STORE_RUN(T, words, WORDS_FOR(T, length), address); \
        } else { \
            UNROLL for (int e_ = 0; e_ < (length); e_++) \
                if (e_ >= (begin) && e_ < (end)) (address)[e_] = ELEMENT(T, words, e_); \
        } \
    } while (0)
