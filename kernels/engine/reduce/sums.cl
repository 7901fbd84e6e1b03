// For each channel, the sums or the extremes of one or two kinds of term. FIRST_TERM and SECOND_TERM are expressions of
// the inputs' elements `a` and `b`. A run adds up in term_t, which is narrow for speed, and the runs in sum_t.

#define KINDS (1 + HAS_SECOND_TERM)

#if IS_FLOAT && !ADDS
typedef order_t term_t;
typedef order_t sum_t;
#define NUMBER(value) (value)
#define MAGNITUDE(x) key_or(fabs(x), true, 0)
#define real_from_sum real_from_key
#define bits_of_sum(sum) bits_of_real(real_from_key(sum))
#elif ADDS_REALS
typedef real_t term_t;
typedef real_t sum_t;
#define NUMBER real_from_element
#define MAGNITUDE real_abs
#define real_from_sum(sum) (sum)
#define bits_of_sum bits_of_real
#else
typedef TERM_T term_t;
typedef long sum_t;
#define NUMBER(value) ((term_t)(value))
#define MAGNITUDE(x) ((x) < 0 ? -(x) : (x))
#define real_from_sum real_from_long
#define bits_of_sum bits_of_long
#endif

#if ADDS_REALS
#define DIFFERENCE(a, b) real_sub(NUMBER(a), NUMBER(b))
#define PRODUCT real_mul
#define COMBINE real_add
#else
#define DIFFERENCE(a, b) (NUMBER(a) - NUMBER(b))
#define PRODUCT(x, y) ((x) * (y))
#define COMBINE COMBINE_INTEGERS
#endif
#define SQUARE(x) PRODUCT(x, x)

// Counts in pairs and then in fours, as plain arithmetic that vectorises.
INLINE uchar sum_of_bit_pairs(uchar pairs) {
    uchar fours = (pairs & 0x33) + (pairs >> 2 & 0x33);
    return (fours + (fours >> 4)) & 15;
}
#define SET_BITS(byte) sum_of_bit_pairs((byte) - ((byte) >> 1 & 0x55))
#define SET_PAIRS(byte) sum_of_bit_pairs(((byte) | (byte) >> 1) & 0x55)

INLINE term_t term_of(T a, T b, int kind) {
    term_t first = FIRST_TERM, second = SECOND_TERM;
    return kind == 0 ? first : second;
}

// The slots are the first kind's channels, then the second's.
#define EACH_SLOT UNROLL for (int slot = 0; slot < KINDS * CHANNELS; slot++)

typedef struct {
    term_t sums[KINDS * CHANNELS];
    int count;
} part_t;

typedef struct {
    sum_t sums[KINDS * CHANNELS];
#if HAS_MASK
    long count;
#endif
} total_t;

#if HAS_MASK
#define SELECTED_PIXELS (total.count)
#else
#define SELECTED_PIXELS pixels
#endif

INLINE void clear_part(part_t *part) {
    EACH_SLOT part->sums[slot] = NO_TERM;
    part->count = 0;
}

INLINE void add_pixel(part_t *part, const T *a, const T *b, bool is_selected, int i) {
    EACH_SLOT {
        term_t term = term_of(a[slot % CHANNELS], b[slot % CHANNELS], slot / CHANNELS);
        term = is_selected ? term : (term_t)NO_TERM;
        part->sums[slot] = COMBINE(part->sums[slot], term);
    }
    part->count += is_selected;
}

#if CPU_SCHEDULE && (CHANNELS > 1 || ADDS_BYTES) && !HAS_MASK
#define ADDS_BLOCKS
#define BLOCK_PIXELS 64
#if FUSES_LOADS
#define RUN_SPACE __private
#else
#define RUN_SPACE __global
#endif
#if ADDS_BYTES && RUN <= 256 * BLOCK_PIXELS
typedef ushort block_sum_t;
#else
typedef term_t block_sum_t;
#endif

// Adds whole blocks of pixels element by element, which spares sorting their channels apart. Returns how many pixels.
INLINE int add_blocks(part_t *part, RUN_SPACE const T *a, RUN_SPACE const T *b, int pixels) {
    if (pixels < 4 * BLOCK_PIXELS) return 0;
    block_sum_t sums[KINDS][BLOCK_PIXELS * CHANNELS] __attribute__((aligned(64)));
    UNROLL for (int kind = 0; kind < KINDS; kind++)
        for (int e = 0; e < BLOCK_PIXELS * CHANNELS; e++) sums[kind][e] = NO_TERM;
    for (int block = 0; block < pixels / BLOCK_PIXELS; block++) {
        VECTORIZE(64) for (long e = 0; e < BLOCK_PIXELS * CHANNELS; e++) {
            UNROLL for (int kind = 0; kind < KINDS; kind++) {
                term_t term = term_of(a[e], b[e], kind);
                sums[kind][e] = COMBINE(sums[kind][e], term);
            }
        }
        a += BLOCK_PIXELS * CHANNELS, b += BLOCK_PIXELS * CHANNELS;
    }
    for (int i = 0; i < BLOCK_PIXELS; i++)
        EACH_SLOT part->sums[slot] =
            COMBINE(part->sums[slot], (term_t)sums[slot / CHANNELS][i * CHANNELS + slot % CHANNELS]);
    return pixels / BLOCK_PIXELS * BLOCK_PIXELS;
}
#endif

INLINE total_t total_of(const part_t *part) {
    total_t total;
    EACH_SLOT total.sums[slot] = part->sums[slot];
#if HAS_MASK
    total.count = part->count;
#endif
    return total;
}

INLINE total_t empty_total(void) {
    part_t part;
    clear_part(&part);
    return total_of(&part);
}

INLINE total_t merge(total_t total, total_t other) {
    EACH_SLOT total.sums[slot] = COMBINE(total.sums[slot], other.sums[slot]);
#if HAS_MASK
    total.count += other.count;
#endif
    return total;
}

INLINE total_t add_part(total_t total, const part_t *part, int x, int y) { return merge(total, total_of(part)); }

// One kind's result over all the channels.
INLINE sum_t across_channels(total_t total, int kind) {
    sum_t sum = total.sums[kind * CHANNELS];
    UNROLL for (int c = 1; c < CHANNELS; c++) sum = COMBINE(sum, total.sums[kind * CHANNELS + c]);
    return sum;
}
