// How a matrix holds the lines of a transform. `Form` in src/engine/fft/lines.rs describes each.

#define COMPLEX 0
#define UNALIGNED 1
#define REAL_PARTS 2
#define HALF 3
#define PACKED 4
#define PACKED_COLUMNS 5
#define UNTANGLED 6
#define TANGLED 7
#define MIRRORED 8
#define PACKED_PAIRS 9

// The input or the output of a pass.
typedef struct {
    uint offset_low, offset_high;
    uint line_step, index_step;
    int form;
    // A line has `length` numbers, of which the matrix holds the first `count`.
    int length, count;
    // The columns of the real image, for the forms that hold its spectrum.
    int width;
    // Whether neighbouring work-items take neighbouring lanes, or else neighbouring numbers of one lane.
    int lanes_first;
    int conjugates;
} side_t;

typedef struct {
    // Where the line starts, and the line that mirrors it.
    __global uchar *start, *mirror;
    // Whether it mirrors itself.
    bool is_alone;
    complex_t turn;
} line_t;

INLINE complex_t tangling_turn(__global const complex_t *roots, int shift, int frequency) {
    complex_t root = root_of(roots, shift, frequency);
    return (complex_t)(root.y, -root.x);
}

INLINE line_t line_of(__global const uchar *data, side_t side, int number, __global const complex_t *roots, int shift) {
    line_t line = {0, 0, side.form == PACKED || number == 0 || 2 * number == side.width, (complex_t)(T)0};
    int own = side.form == PACKED_COLUMNS ? GREATER(2 * number - 1, 0) : number;
    int mirror = GREATER(side.width - number, 0);
    if (side.form == UNTANGLED) {
        own = line.is_alone ? 0 : number, mirror = line.is_alone ? 0 : side.width / 2 - number;
        line.turn = tangling_turn(roots, shift, number);
    }
    __global uchar *first = (__global uchar *)data + upsample(side.offset_high, side.offset_low);
    line.start = first + (ulong)(uint)own * side.line_step, line.mirror = first + (ulong)(uint)mirror * side.line_step;
    return line;
}

#define AT(type, start, index) ((__global type *)((start) + (ulong)(uint)(index) * side.index_step))

// Turns the spectrum of a real line's even and odd samples, taken as complex numbers, into the line's own, or back.
INLINE complex_t tangle(complex_t own, complex_t mirrored, complex_t turn) {
    return own + conjugate(mirrored) + product(turn, own - conjugate(mirrored));
}

INLINE complex_t fetch(const int form, side_t side, const line_t *line, int index, __global const complex_t *roots,
                       int shift) {
    const int folded = LESSER(index, side.length - index);
    if (form == COMPLEX) return *AT(complex_t, line->start, index);
    if (form == REAL_PARTS) return (complex_t)(*AT(T, line->start, index), (T)0);
    if (form == UNALIGNED || (form == PACKED && !line->is_alone)) return vload2(0, AT(T, line->start, index));
    if (form == UNTANGLED)
        return tangle(*AT(complex_t, line->start, index), *AT(complex_t, line->mirror, index), line->turn);
    if (form == TANGLED) {
        complex_t own = *AT(complex_t, line->start, index), mirrored = *AT(complex_t, line->start, side.length - index);
        if (index == 0) own.y = mirrored.y = 0;
        return tangle(own, mirrored, conjugate(tangling_turn(roots, shift, index)));
    }
    if (form == PACKED_PAIRS) {
        __global const T *row = (__global const T *)line->start;
        return index == 0 ? (complex_t)(row[0], row[side.width - 1]) : vload2(index - 1, row + 1);
    }
    const bool is_real = folded == 0 || 2 * folded == side.length;
    complex_t number = form == HALF ? vload2(0, AT(T, line->start, folded))
                                    : (complex_t)(*AT(T, line->start, GREATER(2 * folded - 1, 0)),
                                                  *AT(T, line->start, is_real ? 0 : 2 * folded));
    return (complex_t)(number.x, is_real ? 0 : index == folded ? number.y : -number.y);
}

INLINE void put(const int form, side_t side, const line_t *line, int index, complex_t number) {
    if (form == COMPLEX || form == MIRRORED) {
        *AT(complex_t, line->start, index) = number;
        if (form == MIRRORED && !line->is_alone)
            *AT(complex_t, line->mirror, index == 0 ? 0 : side.length - index) = conjugate(number);
    } else if (form == REAL_PARTS) {
        *AT(T, line->start, index) = number.x;
    } else if (form == PACKED_PAIRS) {
        __global T *row = (__global T *)line->start;
        if (index == 0) row[0] = number.x, row[side.width - 1] = number.y;
        else vstore2(number, index - 1, row + 1);
    } else if (form == UNALIGNED || !line->is_alone) {
        vstore2(number, 0, AT(T, line->start, index));
    } else {
        if (2 * index <= side.length) *AT(T, line->start, GREATER(2 * index - 1, 0)) = number.x;
        if (2 * index < side.length && index > 0) *AT(T, line->start, 2 * index) = number.y;
    }
}
