// One pass over lines of `parts * size` numbers: a step of Stockham's algorithm, whose radix `size` fills local memory.
// A group loads its lanes, transforms them and stores them.

// A GPU asks for BATCH cells before it uses any, so that their loads overlap. On a CPU, they are a square of vectors.
// Past the end, a batch repeats its first.
#define EACH_BATCH PRAGMA(unroll 1) for (uint start = share.member; start < plan.size; start += BATCH * share.team)
#if CPU_SCHEDULE
#define UNROLL_BATCH PRAGMA(unroll 1)
#else
#define UNROLL_BATCH UNROLL
#endif
#define EACH_CELL \
    UNROLL_BATCH for (uint k = 0, at = start; k < BATCH; \
                      k++, at = start + k * share.team < plan.size ? start + k * share.team : start)

// Multiplies the batch `v` by a factor for each lane `l` of each cell `at`.
#define MULTIPLY_BATCH(factor) \
    EACH_CELL { \
        complex_t factors[LANES]; \
        UNROLL EACH_LANE factors[l] = factor; \
        v[k] = times(v[k], cell_of(factors)); \
    }
#define FACTOR(table, index) ((table) + lanes[l].column)[(ulong)(index) * plan.period]

// Where a cell is in natural order.
#define NATURAL(at) ((at) + quotient(at, plan.per_block) * plan.padding)

#define INPUT_INDEX (lanes[l].first_input + at * plan.parts)
#define OUTPUT_INDEX (lanes[l].first_output + at * plan.done)

#if CPU_SCHEDULE
// `tangle` for whole cells, which are frequency `at` and its mirror.
INLINE cell_t tangled(cell_t own, cell_t mirrored, __global const complex_t *roots, plan_t plan, uint at) {
    const complex_t turn = tangling_turn(roots, plan.root_shift, at);
    const cell_t sum = plus(own, conjugated(mirrored)), difference = minus(own, conjugated(mirrored));
    return plus(sum, times(difference, cell((lanes_t)turn.x, (lanes_t)turn.y)));
}

// What `fetch` does to each number of the form TANGLED.
INLINE void tangle_batch(cell_t *v, const block_t *block, uint start, int length, plan_t plan,
                         __global const complex_t *roots) {
    cell_t mirrored[BATCH];
    fetch_block(mirrored, block, length - start - (BATCH - 1));
    for (int k = 0; k < BATCH; k++)
        v[k] = conjugated(tangled(conjugated(v[k]), conjugated(mirrored[BATCH - 1 - k]), roots, plan, start + k));
}

// For an inverse transform, so the cells are conjugates. The first holds the two real frequencies.
INLINE void tangle_cells(__local cell_t *cells, plan_t plan, __global const complex_t *roots) {
    cells[0] = cell(cells[0].x - cells[0].y, -cells[0].x - cells[0].y);
    for (uint at = 1, other = plan.size - 1; at <= other; at++, other--) {
        const cell_t own = cells[NATURAL(at)], mirrored = cells[NATURAL(other)];
        cells[NATURAL(at)] = tangled(own, mirrored, roots, plan, at);
        cells[NATURAL(other)] = tangled(mirrored, own, roots, plan, other);
    }
}
#endif

INLINE void load(__local cell_t *cells, plan_t plan, __global const uchar *data, side_t side,
                 __global const complex_t *roots, __global const complex_t *table) {
    const share_t share = share_of(plan, side.lanes_first);
    lane_t lanes[LANES];
    find_lanes(lanes, plan, data, side, share.lane, roots);
    cells += share.lane * plan.lane_pitch;
#if CPU_SCHEDULE
    block_t block;
    find_block(&block, side, lanes, true, plan.parts, plan.size);
#endif
    EACH_BATCH {
        cell_t v[BATCH];
// A CPU is twice as fast with its lanes unrolled, but then slow to compile, so only the usual forms are.
#define FETCH(form, unroll) \
    EACH_CELL { \
        complex_t numbers[LANES]; \
        unroll EACH_LANE numbers[l] = \
            fetch(form, side, &lanes[l].line, LESSER(INPUT_INDEX, side.count - 1u), roots, plan.root_shift); \
        v[k] = cell_of(numbers); \
    } \
    break;
#if CPU_SCHEDULE
        if (holds_batch(&block, start)) {
            fetch_block(v, &block, start);
            if (side.form == TANGLED) tangle_batch(v, &block, start, side.length, plan, roots);
        } else
#endif
        switch (side.form) {
        case COMPLEX: FETCH(COMPLEX, UNROLL)
        case UNTANGLED: FETCH(UNTANGLED, UNROLL)
        case TANGLED: FETCH(TANGLED, UNROLL)
        case UNALIGNED: FETCH(UNALIGNED, )
        case REAL_PARTS: FETCH(REAL_PARTS, UNROLL)
        case HALF: FETCH(HALF, )
#if CPU_SCHEDULE
        case PACKED_PAIRS: FETCH(PACKED_PAIRS, UNROLL)
#endif
        default: FETCH(PACKED, )
        }
        if (side.conjugates) EACH_CELL v[k] = conjugated(v[k]);
        if (table) MULTIPLY_BATCH(conjugate(FACTOR(table, INPUT_INDEX)))
        if (plan.done > 1) MULTIPLY_BATCH(root_of(roots, plan.root_shift, lanes[l].power * at))
        if (side.count < plan.size * plan.parts) EACH_CELL {
            complex_t numbers[LANES];
            take_apart(v[k], numbers);
            UNROLL EACH_LANE numbers[l] = INPUT_INDEX < side.count ? numbers[l] : (complex_t)(T)0;
            v[k] = cell_of(numbers);
        }
        EACH_CELL cells[NATURAL(at)] = CELL_AT(v[k]);
    }
#if CPU_SCHEDULE
    if (side.form == PACKED_PAIRS) tangle_cells(cells, plan, roots);
#endif
}

// The inverse transform that follows is a forward one between two conjugations, of which this is the first.
INLINE void multiply_by_spectrum(__local cell_t *line, plan_t plan, share_t share, side_t side,
                                 __global const ushort *restrict reversed, __global const complex_t *spectrum) {
    lane_t lanes[LANES];
    find_lanes(lanes, plan, 0, side, share.lane, 0);
    EACH_BATCH {
        cell_t v[BATCH];
        EACH_CELL v[k] = CELL_AT(line[reversed[at]]);
        MULTIPLY_BATCH(FACTOR(spectrum, at))
        EACH_CELL line[reversed[at]] = conjugated(v[k]);
    }
}

// `reversed` is null if the cells are in natural order.
INLINE void store(__local const cell_t *cells, plan_t plan, __global uchar *data, side_t side,
                  __global const ushort *reversed, __global const complex_t *table, T scale,
                  __global const complex_t *roots) {
    const share_t share = share_of(plan, side.lanes_first);
    lane_t lanes[LANES];
    find_lanes(lanes, plan, data, side, share.lane, 0);
    const T imaginary_scale = side.conjugates ? -scale : scale;
    cells += share.lane * plan.lane_pitch;
#if CPU_SCHEDULE
    block_t block;
    find_block(&block, side, lanes, false, plan.done, plan.size);
#endif
    EACH_BATCH {
        cell_t v[BATCH];
        if (reversed) EACH_CELL v[k] = CELL_AT(cells[reversed[at]]);
        else EACH_CELL v[k] = CELL_AT(cells[NATURAL(at)]);
#if CPU_SCHEDULE
        if (side.form == PACKED_PAIRS) EACH_CELL
            v[k] = at == 0 ? cell(2 * (v[k].x + v[k].y), 2 * (v[k].x - v[k].y))
                           : tangled(v[k], cells[reversed[plan.size - at]], roots, plan, at);
#endif
        if (table) MULTIPLY_BATCH(FACTOR(table, OUTPUT_INDEX))
        EACH_CELL v[k] = cell(v[k].x * scale, v[k].y * imaginary_scale);
#if CPU_SCHEDULE
        if (holds_batch(&block, start)) {
            put_block(v, &block, start);
            continue;
        }
#endif
        complex_t numbers[BATCH][LANES];
        EACH_CELL take_apart(v[k], numbers[k]);
#define PUT(form, unroll) \
    EACH_CELL unroll EACH_LANE if (OUTPUT_INDEX < lanes[l].count) \
        put(form, side, &lanes[l].line, OUTPUT_INDEX, numbers[k][l]); \
    break;
        switch (side.form) {
        case COMPLEX: PUT(COMPLEX, UNROLL)
        case MIRRORED: PUT(MIRRORED, UNROLL)
        case UNALIGNED: PUT(UNALIGNED, )
        case REAL_PARTS: PUT(REAL_PARTS, )
#if CPU_SCHEDULE
        case PACKED_PAIRS: PUT(PACKED_PAIRS, UNROLL)
#endif
        default: PUT(PACKED, UNROLL)
        }
    }
}

// `table` holds the stages, their twiddles, and the cell in which each frequency ends up. The factors may be null.
__kernel void transform(__global const uchar *src, side_t from, __global uchar *dst, side_t to, plan_t plan, T scale,
                        __global const uchar *restrict table, __global const complex_t *restrict roots,
                        __global const complex_t *restrict input_factors, __global const complex_t *restrict spectrum,
                        __global const complex_t *restrict output_factors, __local cell_t *cells) {
    __global const ushort *reversed = (__global const ushort *)(table + plan.reversed_offset);
    load(cells, plan, src, from, roots, input_factors);
    // PoCL cannot compile a barrier that a loop might skip.
    for (int step = 0;; step++) {
        const int index = step < plan.stages ? step : 2 * plan.stages - step;
        const stage_t stage = ((__global const stage_t *)table)[CLAMPED(index, 0, plan.stages - 1)];
        // The output may be the input.
        if (!CPU_SCHEDULE) barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        if (step == (spectrum ? 2 * plan.stages + 1 : plan.stages)) break;
        const share_t share = share_of(plan, true);
        __local cell_t *line = cells + share.lane * plan.lane_pitch;
        if (step == plan.stages) multiply_by_spectrum(line, plan, share, to, reversed, spectrum);
        else
            run_any_stage(line, stage, plan.block_pitch, step > plan.stages, (__global const complex_t *)table,
                          share.member, share.team);
    }
    store(cells, plan, dst, to, spectrum ? 0 : reversed, output_factors, scale, roots);
}
