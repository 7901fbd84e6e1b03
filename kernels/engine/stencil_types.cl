// What an operator's stencil function sees.

#define WINDOW_ROWS ((ROWS - 1) * STRIDE + TAPS_Y)
#define RESULTS (SPREAD * OUTPUTS)

// Whether the windows belong to the image's first column, and the first of them to its first row.
typedef struct {
    bool is_left, is_top;
} place_t;
