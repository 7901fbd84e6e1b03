// The levels of an atlas in strips: a GPU's work-item takes a few rows of one column, and a CPU's the whole rows.

typedef struct {
    numbering_t numbering;
    // Its rectangle in the atlas.
    int left, top, cols, rows;
    // Where that starts in the resized image, and the size of that.
    int origin_x, origin_y, resized_cols, resized_rows;
    int column_taps, row_taps;
} level_t;

#define STRIPS PARTS(level_t), int strip_rows, int pitch, int plane_pixels

typedef struct {
    level_t level;
    int left, right, top, bottom;
} strip_t;

// Past the last item, the strip has no rows.
INLINE strip_t own_strip(STRIPS) {
    place_t place = PLACE_OF(get_global_id(0));
    level_t level = parts[place.part];
    int top = place.y * strip_rows, right = CPU_SCHEDULE ? level.cols : place.x + 1;
    return (strip_t){level, place.x, right, top, LESSER(top + strip_rows, level.rows)};
}
#define OWN_STRIP own_strip(parts, part_count, item_count, strip_rows, pitch, plane_pixels)
