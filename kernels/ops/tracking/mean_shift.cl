// One group makes all the moves of a window.

#if IS_FLOAT
typedef real_t line_t;
#define ADD_TIMES(sum, value, factor) real_mul_add(JOIN(real_from_, T)(value), real_from_int(factor), sum)
#define real_from_line(sum) (sum)
#else
typedef long line_t;
#define ADD_TIMES(sum, value, factor) ((sum) + (long)(value) * (factor))
#define real_from_line real_from_long
#endif

typedef struct {
    REFILLED real_t mass, by_x, by_y;
} sums_t;

typedef struct {
    int x, y, width, height;
} window_t;

INLINE sums_t add_sums(sums_t a, sums_t b) {
    sums_t sums = {real_add(a.mass, b.mass), real_add(a.by_x, b.by_x), real_add(a.by_y, b.by_y)};
    return sums;
}

// The window's start along one axis, moved to the nearest whole pixel, ties to even, and kept in the image.
INLINE int moved(int start, int room, real_t moment, real_t mass, float half_side) {
    const real_t shift = real_sub(real_div(moment, mass), real_from_float(half_side));
    const int guess = convert_int_sat_rte(float_from_real(shift));
    const real_t rest = real_sub(shift, real_from_int(guess));
    const long nearest = (long)guess + real_less(REAL(0.5f), rest) - real_less(rest, REAL(-0.5f));
    return CLAMPED(start + nearest, 0, room);
}

__kernel void mean_shift(INPUT(src), int rows, int cols, window_t window, float2 half_sides, int rounds,
                         long least_squared_move, __global int *result) {
    __local sums_t cells[GROUP];
    const int lane = get_local_id(0), lanes = GROUP == 1 ? 1 : get_local_size(0);
    const int across = LESSER(lanes, 16), down = lanes / across;
    int count = 0;
    for (bool is_moving = true; is_moving;) {
        sums_t sums = {REAL(0), REAL(0), REAL(0)};
        for (int y = lane < across * down ? lane / across : window.height; y < window.height; y += down) {
            __global const T *row = INPUT_ROW(T, src, window.y + y) + window.x;
            line_t mass = 0, by_x = 0;
            IN_BATCHES(8, x, lane % across, window.width, across) {
                const T pixel = row[x], value = is_wanted ? pixel : 0;
                mass = ADD_TIMES(mass, value, 1), by_x = ADD_TIMES(by_x, value, x);
            }
            const real_t weight = real_from_line(mass);
            sums = add_sums(sums, (sums_t){weight, real_from_line(by_x),
                           real_mul(weight, real_from_int(y))});
        }
        GROUP_MERGE(sums, cells, lane, lanes, add_sums);
        const bool has_mass = real_less(DOUBLE_EPSILON, real_abs(sums.mass));
        const int x = has_mass ? moved(window.x, cols - window.width, sums.by_x, sums.mass, half_sides.x) : window.x;
        const int y = has_mass ? moved(window.y, rows - window.height, sums.by_y, sums.mass, half_sides.y) : window.y;
        const long dx = x - window.x, dy = y - window.y, squared_move = dx * dx + dy * dy;
        const bool is_counted = has_mass && squared_move >= least_squared_move;
        // A window at rest would stay so for all the other rounds.
        count = !is_counted ? count : squared_move == 0 ? rounds : count + 1;
        window.x = x, window.y = y, is_moving = is_counted && count < rounds;
    }
    if (lane == 0) result[0] = window.x, result[1] = window.y, result[2] = count;
}
