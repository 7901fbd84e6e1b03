// One launch over many rectangles of work.

// The first member of every part's struct.
typedef struct {
    int first_item, items_across;
} numbering_t;

#define PARTS(T) __global const T *parts, int part_count, int item_count

typedef struct {
    int part, x, y;
} place_t;

#define PLACE_OF(item) place_of((__global const uchar *)parts, sizeof *parts, part_count, item)

INLINE place_t place_of(__global const uchar *parts, size_t part_bytes, int count, int item) {
    int first = 0;
    while (count > 1) {
        int skipped = count / 2;
        if (((__global const numbering_t *)(parts + (first + skipped) * part_bytes))->first_item <= item)
            first += skipped;
        count -= skipped;
    }
    numbering_t numbering = *(__global const numbering_t *)(parts + first * part_bytes);
    uint within = item - numbering.first_item;
    return (place_t){first, within % numbering.items_across, within / numbering.items_across};
}
