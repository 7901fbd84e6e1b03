// The steps of dense inverse search that work on every pixel.

// The flow of a field at the centres of a run of patches.
INLINE void sample_patches(__global float *patches, FIELD(field), float gain, level_t level, int x, int y) {
    ints centre_x = (x + LANE_NUMBERS) * level.stride + level.patch / 2;
    int centre_y = y * level.stride + level.patch / 2;
    pairs_t flow = resized_flow(PASS_FIELD(field), gain, level.cols, level.rows, centre_x, centre_y);
    store_flow(patches + 2L * y * level.patches_across, x, flow, 0, level.patches_across);
}

// Fills a level's planes, and gives each patch the coarser level's flow and, if there is one, the caller's.
__kernel void prepare_level(level_t level, __global float *planes, INPUT(first), INPUT(second), FIELD(coarse),
                            __global float *patches, FIELD(initial), float initial_gain, __global float *hints) {
    int cols = level.cols, rows = level.rows, margin = level.margin;
    FOR_EACH_RUN(place_x, place_y, pitch_of(level), rows + 2 * margin) {
        int x = place_x - margin, y = place_y - margin, inside = CLAMPED(y, 0, rows - 1);
        ints column = x + LANE_NUMBERS;
        // Sobel's gradients, with a reflected border.
        floats middle[3], across[3], smooth[3];
        UNROLL for (int i = 0; i < 3; i++) {
            __global const uchar *row = INPUT_ROW(uchar, first, border_index(inside + i - 1, rows, BORDER_REFLECT_101));
            floats before = load_uchar(row, x - 1, cols), after = load_uchar(row, x + 1, cols);
            floats left = column > 0 ? before : after, right = column < cols - 1 ? after : before;
            middle[i] = load_uchar(row, x, cols), across[i] = right - left, smooth[i] = left + 2.0f * middle[i] + right;
        }
        floats values[4] = {middle[1], across[0] + 2.0f * across[1] + across[2], smooth[2] - smooth[0],
                            load_uchar(INPUT_ROW(uchar, second, inside), x, cols)};
        UNROLL for (int p = 0; p < 4; p++)
            store_run(planes + origin_of(level, p) + y * pitch_of(level), x, values[p], -margin, cols + margin);
        if (place_x < level.patches_across && place_y < level.patches_down) {
            sample_patches(patches, PASS_FIELD(coarse), 2.0f, level, place_x, place_y);
            if (hints) sample_patches(hints, PASS_FIELD(initial), initial_gain, level, place_x, place_y);
        }
    }
}

// The first and the last patch that cover a place along one axis. Past the last patch, that one serves.
INLINE void covering(ints place, level_t level, int count, ints *first, ints *last) {
    // Floats divide these small numbers exactly, and unlike integers they do so in vectors.
    float inverse = 1.0f / level.stride;
    ints started = TO_INTS((TO_FLOATS(place) + 0.5f) * inverse);
    ints ended = TO_INTS((TO_FLOATS(place + level.stride - level.patch) + 0.5f) * inverse);
    *last = LESSER(started, count - 1), *first = CLAMPED(ended, 0, *last);
}

// Each pixel takes the mean flow of the patches over it, weighted by how well each explains that pixel.
__kernel void densify(level_t level, __global const float *planes, __global const float *patches, OUTPUT(dst)) {
    int pitch = pitch_of(level), deepest = (level.patch + level.stride - 1) / level.stride;
    FOR_EACH_RUN(x, y, level.cols, level.rows) {
        ints column = x + LANE_NUMBERS, first_x, last_x;
        int_lanes_t first_y, last_y;
        covering(column, level, level.patches_across, &first_x, &last_x);
        covering(y, level, level.patches_down, &first_y.all, &last_y.all);
        floats here = RUN_AT(float, planes + origin_of(level, FIRST) + y * pitch + x), u = 0.0f, v = 0.0f, total = 0.0f;
        for (int down = first_y.each[0]; down <= last_y.each[0]; down++) {
            for (int across = 0; across < deepest; across++) {
                ints patch = first_x + across;
                pairs_t flow = gather_pairs(patches + 2L * down * level.patches_across, 2 * LESSER(patch, last_x));
                floats to_x = TO_FLOATS(column) + flow.x, to_y = (float)y + flow.y;
                to_x = CLAMPED(to_x, 0.0f, level.cols - 1.001f), to_y = CLAMPED(to_y, 0.0f, level.rows - 1.001f);
                ints left = TO_INTS(to_x), top = TO_INTS(to_y);
                floats error = fabs(here - blend_square(planes + origin_of(level, SECOND), pitch, top * pitch + left,
                                                        to_x - TO_FLOATS(left), to_y - TO_FLOATS(top)));
                floats weight = patch <= last_x ? reciprocal(GREATER(error, 1.0f)) : 0.0f;
                u += weight * flow.x, v += weight * flow.y, total += weight;
            }
        }
        store_flow(OUTPUT_ROW(float, dst, y), x, (pairs_t){u / total, v / total}, 0, level.cols);
    }
}
