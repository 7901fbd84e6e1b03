// The least and the greatest element of one channel, and where each first occurs. To keep positions out of the inner
// loop, a total knows only the first run that holds its value, and `settle` searches that run at the end.

#define NOWHERE LONG_MAX

typedef struct {
    order_t least, greatest;
} part_t;

// A place is its row times 2^32 plus its column.
typedef struct {
    long least_at, greatest_at;
    order_t least, greatest;
} total_t;

INLINE void clear_part(part_t *part) { part->least = GREATEST_KEY, part->greatest = LEAST_KEY; }
INLINE total_t empty_total(void) { return (total_t){NOWHERE, NOWHERE, GREATEST_KEY, LEAST_KEY}; }
INLINE bool is_empty(total_t total) { return total.least > total.greatest; }

INLINE void add_pixel(part_t *part, const T *a, const T *b, bool is_selected, int i) {
    order_t low = key_or(a[0], is_selected, GREATEST_KEY), high = key_or(a[0], is_selected, LEAST_KEY);
    part->least = LESSER(part->least, low);
    part->greatest = GREATER(part->greatest, high);
}

// A worker's runs come in row order.
INLINE total_t add_part(total_t total, const part_t *part, int x, int y) {
    long at = upsample(y, (uint)x);
    if (part->least < total.least) total.least = part->least, total.least_at = at;
    if (part->greatest > total.greatest) total.greatest = part->greatest, total.greatest_at = at;
    return total;
}

INLINE total_t merge(total_t total, total_t other) {
    if (other.least < total.least || (other.least == total.least && other.least_at < total.least_at))
        total.least = other.least, total.least_at = other.least_at;
    if (other.greatest > total.greatest || (other.greatest == total.greatest && other.greatest_at < total.greatest_at))
        total.greatest = other.greatest, total.greatest_at = other.greatest_at;
    return total;
}

#if SETTLES
INLINE long first_place(INPUTS(INPUT_PARAMETERS) int rows, int cols, long run_at, order_t key) {
    walk_t walk = {.x = (int)run_at, .y = run_at >> 32, .right = cols};
    int first = RUN;
    EACH_PIXEL(walk, VECTORIZE(16), int at = key_or(in0_pixel[0], is_selected, ~key) == key ? i : RUN;
               first = LESSER(first, at))
    return run_at + first;
}

INLINE total_t settle(total_t total, INPUTS(INPUT_PARAMETERS) int rows, int cols) {
    if (is_empty(total)) return total;
    // If every element is at one end of the type's range, only the other extreme has noted a run.
    long least_at = total.least_at == NOWHERE ? total.greatest_at : total.least_at;
    long greatest_at = total.greatest_at == NOWHERE ? total.least_at : total.greatest_at;
    total.least_at = first_place(INPUTS(PASS_INPUT) rows, cols, least_at, total.least);
    total.greatest_at = first_place(INPUTS(PASS_INPUT) rows, cols, greatest_at, total.greatest);
    return total;
}
#endif
