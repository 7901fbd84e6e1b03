// What an operator's stencil function sees.

#define WINDOW_ROWS ((ROWS - 1) * STRIDE + TAPS_Y)
#define RESULTS (SPREAD * OUTPUTS)

typedef struct {
    // Whether the windows belong to the image's first column, and the first of them to its first row.
    REFILLED bool is_left, is_top;
    // The windows' first element among a GPU work-item's words.
    REFILLED int start;
} place_t;

// A sum down column x of the window, as a plain value.
#define COLUMN_TOTAL(total, place, x) UNPAIRED(total, (place).start + (x) * CHANNELS)
// The same for a sum that may be negative, down to -16384.
#define COLUMN_DIFFERENCE(total, place, x) (IS_PAIRED ? COLUMN_TOTAL((total) + 0x40004000, place, x) - 0x4000 : (total))

// Value t of line i of a window, for arithmetic that may take rows or columns first. A GPU takes columns, which
// neighbouring windows share; a CPU, whose lanes are those neighbours, takes rows.
#define ON_LINE(window, i, t) (CPU_SCHEDULE ? (window)[i][t] : (window)[t][i])
