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

// The sum over a group, with two barriers: 32 items each add one component of an eighth of the values.
INLINE float4 group_sum(SHARED float4 *cells, float4 own) {
#if CPU_SCHEDULE
    return own;
#else
    __local float4 *eighths = cells + MAX_ITEMS;
    int lane = get_local_id(0), lanes = get_local_size(0);
    cells[lane] = own;
    SYNCHRONISE();
    for (int part = lane; part < 32; part += lanes) {
        float sum = 0.0f;
        PRAGMA(unroll 8) for (int i = part; i < 4 * lanes; i += 32) sum += ((__local float *)cells)[i];
        ((__local float *)eighths)[part] = sum;
    }
    SYNCHRONISE();
    return ((eighths[0] + eighths[1]) + (eighths[2] + eighths[3])) + ((eighths[4] + eighths[5]) + (eighths[6] + eighths[7]));
#endif
}

// A run of the window in the first frame. Lanes beyond the window have no gradient.
typedef struct {
    ints pixels;
    floats dx, dy;
    int2 offset;
    int count;
} run_t;

// The window of the first frame. An item holds its first HELD runs, and loads any others whenever it needs them.
typedef struct {
    window_t pixels, gradients;
    int2 elements;
    int runs_across, runs;
    run_t held[HELD];
} model_t;

INLINE run_t load_run(const model_t *model, int index) {
    int inside = LESSER(index, model->runs - 1);
    int2 offset = (int2)(inside % model->runs_across * RUN, inside / model->runs_across);
    int count = index == inside ? model->elements.x - offset.x : 0;
    pairs_t gradients = sample_gradients(&model->gradients, offset);
    return (run_t){sample_pixels(&model->pixels, offset, true), LANE_NUMBERS < count ? gradients.x : 0.0f,
                   LANE_NUMBERS < count ? gradients.y : 0.0f, offset, count};
}

#if CPU_SCHEDULE
#define EACH_HELD(k, model) for (int k = 0; k < LESSER(HELD, (model)->runs); k++)
#else
#define EACH_HELD(k, model) UNROLL for (int k = 0; k < HELD; k++)
#endif
#define EACH_OTHER(index, model) \
    for (int index = get_local_id(0) + HELD * get_local_size(0); index < (model)->runs; index += get_local_size(0))

INLINE void add_tensor(floats sums[3], run_t run) {
    sums[0] += run.dx * run.dx, sums[1] += run.dx * run.dy, sums[2] += run.dy * run.dy;
}

// Fills the held runs, and returns this item's part of the structure tensor.
INLINE float4 load_model(model_t *model) {
    floats sums[3] = {0.0f, 0.0f, 0.0f};
    EACH_HELD(k, model) add_tensor(sums, model->held[k] = load_run(model, get_local_id(0) + k * get_local_size(0)));
    EACH_OTHER(index, model) add_tensor(sums, load_run(model, index));
    return totals_of(sums[0], sums[1], sums[2], 0.0f);
}

INLINE void add_mismatch(floats sums[3], run_t run, const window_t *window, bool needs_border) {
    floats difference = TO_FLOATS(sample_pixels(window, run.offset, needs_border) - run.pixels);
    sums[0] += difference * run.dx, sums[1] += difference * run.dy;
    sums[2] += LANE_NUMBERS < run.count ? MAGNITUDE(difference) : 0.0f;
}

// This item's sums of the difference d from a window of the second frame: d dx, d dy and |d|.
INLINE float4 compare(const model_t *model, const window_t *window) {
    floats sums[3] = {0.0f, 0.0f, 0.0f};
    if (is_interior(window, model->elements)) {
        EACH_HELD(k, model) add_mismatch(sums, model->held[k], window, false);
    } else {
        EACH_HELD(k, model) add_mismatch(sums, model->held[k], window, true);
    }
    EACH_OTHER(index, model) add_mismatch(sums, load_run(model, index), window, true);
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
