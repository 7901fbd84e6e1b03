// What the schedules of the shifts engine share with its operators.

typedef struct {
    int cols, rows, strip, band, window;
    // The elements from a row of `moving` to the next are `step`.
    int plane_rows, step;
    // The shifts along x, and this pass's runs of them.
    int shifts_across, first_run, runs, is_last;
} job_t;

#define COMPARISON INPUT(fixed), INPUT(moving), __global uint *column_sums, job_t job, int2 limits

// The first shift, x and y, of this pass's run number `run`.
INLINE int2 first_shift(job_t job, int run) {
    uint runs_across = (job.shifts_across + SHIFTS - 1) / SHIFTS, index = job.first_run + run;
    return (int2)(index % runs_across * SHIFTS, index / runs_across);
}

INLINE long elements_to(job_t job, int x, int y) { return (long)y * job.step + x; }

#if SUMS_FLOATS
typedef float term_t, sum_t;
// 2^23 plus the byte, with no conversion.
#define TERM_OF(element) as_float(0x4b000000 | (element))
#define MAGNITUDE(difference) fabs(difference)
#else
typedef int term_t;
typedef uint sum_t;
#define TERM_OF(element) ((int)(element))
#define MAGNITUDE(difference) (IS_SQUARED ? (difference) * (difference) : GREATER(difference, -(difference)))
#endif

// Unrolling keeps a GPU's arrays in registers. A CPU that is made to run that schedule would only compile for longer.
#if CPU_DEVICE && !CPU_SCHEDULE
#undef UNROLL
#define UNROLL PRAGMA(unroll 1)
#endif

// A GPU group's cells. The padding keeps both an item's and a pixel's neighbours in different banks.
#define CELL(cells, slot, i) (cells)[((slot) * RUN + (i)) * (GROUP + 2)]
#define CELL_OF_RUN(cells, slot, run) CELL((cells) + (run) * (job.strip / RUN), slot, 0)
