// The Lucas-Kanade tracker. A group follows one point down through up to LEVELS levels, and shares out the runs of its
// window. No point waits for another's steps.

#define LEVELS 4

typedef struct {
    // Of the first frame, its gradients and the second frame, from the finest level of the launch.
    layout_t layouts[LEVELS][3];
    int2 window, size;
    int levels, max_count, gives_eigenvalue;
    // What brings the points to the launch's finest level, and their guesses to the level above its coarsest.
    float scale, guess_scale;
    float epsilon_squared, min_eigenvalue;
} settings_t;

// The sum over a group of 32 items or more, with two barriers: 32 each add a component of an eighth of the values.
INLINE float4 group_sum(SHARED float4 *cells, float4 own) {
#if CPU_SCHEDULE
    return own;
#else
    __local float4 *eighths = cells + MAX_ITEMS;
    int lane = get_local_id(0), lanes = get_local_size(0);
    cells[lane] = own;
    SYNCHRONISE();
    if (lane < 32) {
        float sum = 0.0f;
        PRAGMA(unroll 8) for (int i = lane; i < 4 * lanes; i += 32) sum += ((__local float *)cells)[i];
        ((__local float *)eighths)[lane] = sum;
    }
    SYNCHRONISE();
    float4 first_half = (eighths[0] + eighths[1]) + (eighths[2] + eighths[3]);
    return first_half + ((eighths[4] + eighths[5]) + (eighths[6] + eighths[7]));
#endif
}

// A run of the window in the first frame. Lanes beyond the window have no gradient.
typedef struct {
    ints pixels;
    floats dx, dy;
    short2 offset;
} run_t;

// The window of the first frame. Its first runs are held, and any others are loaded whenever they are needed.
typedef struct {
    window_t pixels, gradients;
    int2 elements;
    int runs_across, runs, held_runs;
    SHARED run_t *held;
} model_t;

#define EACH_RUN(index, begin, end) \
    PRAGMA(unroll 1) for (int index = (begin) + get_local_id(0); index < (end); index += get_local_size(0))

INLINE floats within_window(const model_t *model, int x, floats values) {
    return RUN == 1 ? values : x + LANE_NUMBERS < model->elements.x ? values : 0.0f;
}

INLINE run_t load_run(const model_t *model, uint index) {
    int2 offset = (int2)(index % model->runs_across * RUN, index / model->runs_across);
    pairs_t gradients = sample_gradients(&model->gradients, offset);
    return (run_t){sample_pixels(&model->pixels, offset, true), within_window(model, offset.x, gradients.x),
                   within_window(model, offset.x, gradients.y), convert_short2(offset)};
}

// Fills the held runs, and returns this item's part of the structure tensor.
INLINE float4 load_model(const model_t *model) {
    floats xx = 0.0f, xy = 0.0f, yy = 0.0f;
    EACH_RUN(index, 0, model->runs) {
        run_t run = load_run(model, index);
        xx += run.dx * run.dx, xy += run.dx * run.dy, yy += run.dy * run.dy;
        if (index < model->held_runs) model->held[index] = run;
    }
    return totals_of(xx, xy, yy, 0.0f);
}

INLINE void add_mismatch(floats sums[3], const model_t *model, run_t run, const window_t *window, bool needs_border) {
    floats difference = TO_FLOATS(sample_pixels(window, convert_int2(run.offset), needs_border) - run.pixels);
    sums[0] += difference * run.dx, sums[1] += difference * run.dy;
    sums[2] += within_window(model, run.offset.x, MAGNITUDE(difference));
}

// This item's sums of the difference d from a window of the second frame: d dx, d dy and |d|.
INLINE float4 compare(const model_t *model, const window_t *window) {
    floats sums[3] = {0.0f, 0.0f, 0.0f};
    if (is_interior(window, model->elements)) {
        EACH_RUN(index, 0, model->held_runs) add_mismatch(sums, model, model->held[index], window, false);
    } else {
        EACH_RUN(index, 0, model->held_runs) add_mismatch(sums, model, model->held[index], window, true);
    }
#if !HOLDS_ALL
    EACH_RUN(index, model->held_runs, model->runs) add_mismatch(sums, model, load_run(model, index), window, true);
#endif
    return totals_of(sums[0], sums[1], sums[2], 0.0f);
}

// False for NaN too.
INLINE bool touches(float2 corner, int2 window, int2 size) {
    return corner.x >= -window.x && corner.x < size.x && corner.y >= -window.y && corner.y < size.y;
}

#define BUFFERS(name) \
    __global const uchar *name##0, __global const uchar *name##1, __global const uchar *name##2, \
        __global const uchar *name##3
#define BUFFER(name, level) (level == 0 ? name##0 : level == 1 ? name##1 : level == 2 ? name##2 : name##3)

// The lists have an entry in each row. `status` and `errors` may be null.
__kernel void track(BUFFERS(first), BUFFERS(gradients), BUFFERS(second), INPUT(points), INPUT(guesses), OUTPUT(dst),
                    OUTPUT(status), OUTPUT(errors), settings_t settings) {
    SHARED float4 cells[MAX_ITEMS + 8];
    SHARED run_t held[HELD];
    int number = get_group_id(0);
    int2 extent = settings.window;
    float2 reach = convert_float2(extent - 1) * 0.5f;
    float2 given = vload2(0, INPUT_ROW(float, points, number)) * settings.scale;
    float2 point = vload2(0, INPUT_ROW(float, guesses, number)) * settings.guess_scale;
    // The result may overwrite either.
    if (!CPU_SCHEDULE) barrier(CLK_GLOBAL_MEM_FENCE);
    model_t model;
    model.elements = (int2)(extent.x * CHANNELS, extent.y);
    model.runs_across = (model.elements.x + RUN - 1) / RUN, model.runs = model.runs_across * extent.y;
    model.held = held, model.held_runs = LESSER(HELD, model.runs);
    bool is_found = false;
    float error = 0.0f;

    for (int level = settings.levels - 1; level >= 0; level--) {
        int2 size = (settings.size - 1 >> level) + 1;
        float2 source = given * (1.0f / (1 << level)) - reach;
        bool starts_inside = touches(source, extent, size);
        source = starts_inside ? source : (float2)0.0f;
        model.pixels = window_at(BUFFER(first, level), settings.layouts[level][0], source);
        model.gradients = window_at(BUFFER(gradients, level), settings.layouts[level][1], source);
        float4 tensor = group_sum(cells, load_model(&model)) * 0x1p-20f;
        float determinant = determinant_of(tensor), inverse = 0x1p-20f / determinant;
        float spread = sqrt((tensor.x - tensor.z) * (tensor.x - tensor.z) + 4.0f * tensor.y * tensor.y);
        float eigenvalue = (tensor.x + tensor.z - spread) / (2 * extent.x * extent.y);
        error = settings.gives_eigenvalue && starts_inside ? eigenvalue : 0.0f;
        is_found = starts_inside && eigenvalue >= settings.min_eigenvalue && determinant >= FLT_EPSILON;

        // After the last level's steps, one more round measures the error.
        bool measures = level == 0 && errors && !settings.gives_eigenvalue, is_moving = settings.max_count > 0;
        layout_t layout = settings.layouts[level][2];
        point *= 2.0f;
        float2 corner = point - reach, last_step = 0.0f;
        for (int count = 1;; count++) {
            if (is_moving || measures) is_found &= touches(corner, extent, size);
            if (!is_found || !(is_moving || measures)) break;
            window_t window = window_at(BUFFER(second, level), layout, corner);
            float4 sums = group_sum(cells, compare(&model, &window));
            if (is_moving) {
                float2 step = inverse * (tensor.y * sums.yx - tensor.zx * sums.xy);
                corner += step, point = corner + reach;
                bool has_settled = step.x * step.x + step.y * step.y <= settings.epsilon_squared;
                bool swings = count > 1 && fabs(step.x + last_step.x) < 0.01f && fabs(step.y + last_step.y) < 0.01f;
                if (swings && !has_settled) point -= 0.5f * step;
                is_moving = !has_settled && !swings && count < settings.max_count, last_step = step;
                if (!is_moving) corner = point - reach;
            } else {
                error = sums.z / (32.0f * model.elements.x * extent.y), measures = false;
            }
        }
    }
    if (get_local_id(0) > 0) return;
    vstore2(point, 0, OUTPUT_ROW(float, dst, number));
    if (status) *OUTPUT_ROW(uchar, status, number) = is_found;
    if (errors) *OUTPUT_ROW(float, errors, number) = error;
}
