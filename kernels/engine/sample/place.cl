// The source pixel of a square's first tap, and what chooses the weights along each axis.
typedef struct {
    REFILLED int x, y, phase_x, phase_y;
} place_t;

// The tap at or just before the sampled point.
#define ANCHOR ((TAPS - 1) / 2)
