// Transforms lines in local memory, in place, one stage for each radix of their length.
//
// A cell is one complex number on a GPU. On a CPU it is that number of each of LANES lines, as two vectors.

#if CPU_SCHEDULE

typedef JOIN(T, LANES) lanes_t;
typedef struct {
    lanes_t x, y;
} cell_t;

INLINE cell_t cell(lanes_t x, lanes_t y) {
    cell_t made = {x, y};
    return made;
}

// Copied whole, a cell would move in half vectors, and the next load of a whole one would stall.
#define CELL_AT(place) cell((place).x, (place).y)

// Between a cell and its numbers in a row, as two vectors.
#if SIMULATED
// Oclgrind cannot join vectors.
INLINE cell_t unzipped(lanes_t low, lanes_t high) {
    cell_t whole = cell(0, 0);
    for (int lane = 0; lane < LANES / 2; lane++) {
        whole.x[lane] = low[2 * lane], whole.x[LANES / 2 + lane] = high[2 * lane];
        whole.y[lane] = low[2 * lane + 1], whole.y[LANES / 2 + lane] = high[2 * lane + 1];
    }
    return whole;
}

INLINE cell_t zipped(cell_t whole) {
    cell_t row = cell(0, 0);
    for (int lane = 0; lane < LANES / 2; lane++) {
        row.x[2 * lane] = whole.x[lane], row.y[2 * lane] = whole.x[LANES / 2 + lane];
        row.x[2 * lane + 1] = whole.y[lane], row.y[2 * lane + 1] = whole.y[LANES / 2 + lane];
    }
    return row;
}
#else
INLINE cell_t unzipped(lanes_t low, lanes_t high) {
    return cell((lanes_t)(low.even, high.even), (lanes_t)(low.odd, high.odd));
}

INLINE cell_t zipped(cell_t whole) {
    lanes_t low, high;
    low.even = whole.x.lo, low.odd = whole.y.lo, high.even = whole.x.hi, high.odd = whole.y.hi;
    return cell(low, high);
}
#endif

INLINE cell_t cell_of(const complex_t *numbers) {
    return unzipped(JOIN(vload, LANES)(0, (const T *)numbers), JOIN(vload, LANES)(1, (const T *)numbers));
}

INLINE void take_apart(cell_t whole, complex_t *numbers) {
    const cell_t row = zipped(whole);
    JOIN(vstore, LANES)(row.x, 0, (T *)numbers);
    JOIN(vstore, LANES)(row.y, 1, (T *)numbers);
}

// PoCL calls the built-in function for each half of a vector, but contracts this to one instruction.
INLINE lanes_t multiply_add(lanes_t a, lanes_t b, lanes_t c) {
#pragma OPENCL FP_CONTRACT ON
    return a * b + c;
}

#else

typedef T lanes_t;
typedef complex_t cell_t;
#define cell(x, y) ((cell_t)(x, y))
#define CELL_AT(place) (place)
#define cell_of(numbers) (numbers)[0]
#define take_apart(whole, numbers) (numbers)[0] = (whole)
#define multiply_add fma

#endif

INLINE cell_t plus(cell_t a, cell_t b) { return cell(a.x + b.x, a.y + b.y); }
INLINE cell_t minus(cell_t a, cell_t b) { return cell(a.x - b.x, a.y - b.y); }
INLINE cell_t times_minus_i(cell_t a) { return cell(a.y, -a.x); }
INLINE cell_t conjugated(cell_t a) { return cell(a.x, -a.y); }
INLINE cell_t filled_with(complex_t number) { return cell((lanes_t)number.x, (lanes_t)number.y); }

INLINE cell_t times(cell_t a, cell_t b) {
    return cell(multiply_add(a.x, b.x, -a.y * b.y), multiply_add(a.x, b.y, a.y * b.x));
}

INLINE cell_t add_multiple(cell_t sum, cell_t a, T factor) {
    return cell(multiply_add(a.x, (lanes_t)factor, sum.x), multiply_add(a.y, (lanes_t)factor, sum.y));
}

// The transform of `n` cells that lie `step` apart, where `n` is 1, 2, 4 or odd.
INLINE void transform_directly(cell_t *v, const int n, const int step) {
    if (n == 2) {
        cell_t first = v[0];
        v[0] = plus(first, v[step]), v[step] = minus(first, v[step]);
    } else if (n == 4) {
        cell_t even = plus(v[0], v[2 * step]), odd = plus(v[step], v[3 * step]);
        cell_t straight = minus(v[0], v[2 * step]), turned = times_minus_i(minus(v[step], v[3 * step]));
        v[0] = plus(even, odd), v[step] = plus(straight, turned);
        v[2 * step] = minus(even, odd), v[3 * step] = minus(straight, turned);
    } else if (n > 1) {
        // Inputs i and n - i meet the same cosines and opposite sines, as do outputs k and n - k.
        cell_t first = v[0], sums[MAX_RADIX / 2], differences[MAX_RADIX / 2];
        UNROLL for (int i = 1; i <= n / 2; i++) {
            sums[i] = plus(v[i * step], v[(n - i) * step]);
            differences[i] = times_minus_i(minus(v[(n - i) * step], v[i * step]));
            v[0] = plus(v[0], sums[i]);
        }
        UNROLL for (int k = 1; k <= n / 2; k++) {
            cell_t even = first, odd = cell(differences[1].x * SINES[n][k], differences[1].y * SINES[n][k]);
            UNROLL for (int i = 1; i <= n / 2; i++) {
                even = add_multiple(even, sums[i], COSINES[n][i * k % n]);
                if (i > 1) odd = add_multiple(odd, differences[i], SINES[n][i * k % n]);
            }
            v[k * step] = plus(even, odd), v[(n - k) * step] = minus(even, odd);
        }
    }
}

// The transform of `a * b` cells. Output k is left at `k % a * b + k / a`.
INLINE void butterfly(cell_t *v, const int a, const int b) {
    UNROLL for (int i = 0; i < b; i++) transform_directly(v + i, a, b);
    UNROLL for (int k = 0; k < a; k++) {
        UNROLL for (int i = 1; i < b; i++) {
            cell_t root = filled_with((complex_t)(COSINES[a * b][i * k], SINES[a * b][i * k])), old = v[k * b + i];
            if (k > 0) v[k * b + i] = 4 * i * k == a * b ? times_minus_i(old) : times(old, root);
        }
        transform_directly(v + k * b, b, 1);
    }
}

// A division by a multiplication with 2^31 / divisor, rounded up, for numbers below 2^15.
INLINE uint quotient(uint number, uint reciprocal) {
    // PoCL builds mul_hi from 16-bit products.
    return CPU_DEVICE ? (ulong)number * reciprocal >> 31 : mul_hi(2 * number, reciprocal);
}

// The first stage cuts a line into blocks. They lie an odd number of cells apart, and neighbouring work-items take
// different ones, so that no later access meets a bank conflict.
typedef struct __attribute__((aligned(16))) {
    uint radix, butterflies;
    // The distance between a butterfly's inputs: in the line, and in local memory.
    uint span, stride;
    uint blocks, per_span, per_blocks;
    // The twiddles of PANEL neighbouring butterflies lie side by side, and each one's own at fixed distances.
    uint first_twiddle;
} stage_t;

// Twiddles after the butterflies take a line in natural order to its spectrum with the digits reversed. The same stages
// backwards, with the twiddles first, take reversed digits to natural order.
INLINE void run_stage(__local cell_t *line, const int a, const int b, stage_t stage, uint block_pitch, bool is_backward,
                      __global const complex_t *restrict table, uint member, uint team) {
    PRAGMA(unroll 1) for (uint turn = member; turn < stage.butterflies; turn += team) {
        const uint rest = quotient(turn, stage.per_blocks), run = quotient(rest, stage.per_span);
        const uint place = rest - run * stage.span;
        __local cell_t *at = line + ((turn - rest * stage.blocks) * block_pitch + run * a * b * stage.span + place);
        const uint panel = place / PANEL * PANEL * (a * b - 1);
        __global const complex_t *twiddles = table + (stage.first_twiddle + panel + place % PANEL);
#define TWIDDLE(cell) \
    UNROLL for (int k = 1; k < a * b; k++) cell = times(cell, filled_with(twiddles[(k - 1) * PANEL]))
#define OUTPUT_CELL v[k % a * b + k / a]
        cell_t v[MAX_RADIX];
        UNROLL for (int k = 0; k < a * b; k++) v[k] = CELL_AT(at[k * stage.stride]);
        if (stage.span > 1 && is_backward) TWIDDLE(v[k]);
        butterfly(v, a, b);
        if (stage.span > 1 && !is_backward) TWIDDLE(OUTPUT_CELL);
        UNROLL for (int k = 0; k < a * b; k++) at[k * stage.stride] = CELL_AT(OUTPUT_CELL);
    }
}

INLINE void run_any_stage(__local cell_t *line, stage_t stage, uint block_pitch, bool is_backward,
                          __global const complex_t *restrict table, uint member, uint team) {
#define RADIX(a, b) \
    case a * b: run_stage(line, a, b, stage, block_pitch, is_backward, table, member, team); break;
    switch (stage.radix) {
        RADIX(2, 1) RADIX(3, 1) RADIX(4, 1) RADIX(5, 1) RADIX(2, 3) RADIX(7, 1) RADIX(2, 4) RADIX(3, 3)
        RADIX(2, 5) RADIX(11, 1) RADIX(4, 3) RADIX(13, 1) RADIX(2, 7) RADIX(3, 5) RADIX(4, 4)
    }
}
