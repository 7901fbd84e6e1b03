// A frame of a batch, and where each pixel of its blob comes from.

typedef int work_t;
typedef int weight_t;
typedef uchar result_t;
typedef PIXEL_T pixel_t;

// For the arithmetic of cvtColor and resize.
#define WORK_IS_FLOAT 0
#define DEPTH_BITS 8
#define BLUE 0
#define FROM 1
#define TO 3

// One axis of a crop, which is scaled to `length` and lands at `start` in the blob.
typedef struct {
    // Half the source pixels for each scaled one, with STEP_BITS bits of fraction.
    long half_step;
    int crop_start, crop_length, start, length;
} axis_t;

typedef struct {
    long offset, chroma_offset, step;
    axis_t x, y;
} frame_t;

typedef struct {
    int at[TAPS];
    weight_t weights[TAPS];
} taps_t;

INLINE bool covers(axis_t axis, int place) { return (uint)(place - axis.start) < (uint)axis.length; }

// The source pixels and weights of `resize` for a place in the blob. They are made here, and not in a table, because
// crops change with every call. With `snaps`, a place beyond the outermost pixel's centre takes that pixel alone.
INLINE taps_t taps_at(axis_t axis, int place, bool snaps) {
    int index = CLAMPED(place - axis.start, 0, axis.length - 1), last = axis.crop_length - 1;
#if TAPS == 1
    return (taps_t){{axis.crop_start + index}, {1}};
#else
    float centre = (float)((2 * index + 1) * axis.half_step - (1L << (STEP_BITS - 1))) * (1.0f / (1L << STEP_BITS));
    int first = (int)centre - (centre < 0);
    float fraction = snaps && (first < 0 || first >= last) ? 0 : centre - first;
    return (taps_t){{axis.crop_start + CLAMPED(first, 0, last), axis.crop_start + LESSER(first + 1, last)},
                    {convert_int_rte((1 - fraction) * 2048), convert_int_rte(fraction * 2048)}};
#endif
}

// A channel as it is stored: for NV12, Y, U or V.
INLINE pixel_t stored(__global const uchar *pixels, const frame_t *frame, uint x, uint y, int channel) {
#if IS_NV12
    if (channel == 0) return (pixels + frame->offset + y * frame->step)[x];
    return (pixels + frame->chroma_offset + y / 2 * frame->step + (x & ~1u))[channel - 1];
#else
    return ((__global const pixel_t *)(pixels + frame->offset + y * frame->step) + x * CHANNELS)[channel];
#endif
}
