// A group takes one keypoint: it finds its angle if `half_widths` is given, and its descriptor if `descriptors` is.

// A work-item's part of the first moments of a disc, whose row v reaches `half_widths[|v|]` each way.
INLINE long2 disc_moments(INPUT(pyramid), level_t level, int2 centre, __global const int *half_widths, int radius) {
    long2 moments = 0;
    for (int v = (int)get_local_id(0) - radius; v <= radius; v += get_local_size(0)) {
        const int reach = half_widths[abs(v)], y = border_index(centre.y + v, level.rows, BORDER_REFLECT_101);
        int sum = 0, moment = 0;
        if (centre.x >= reach && centre.x + reach < level.cols) {
            __global const uchar *middle = INPUT_ROW(uchar, pyramid, level.top + y) + centre.x;
            PRAGMA(unroll 8) for (int u = -reach; u <= reach; u++) sum += middle[u], moment += u * middle[u];
        } else {
            for (int u = -reach; u <= reach; u++) {
                const int pixel = pixel_at(PASS(pyramid), level, centre.x + u, y);
                sum += pixel, moment += u * pixel;
            }
        }
        moments += (long2)(moment, (long)v * sum);
    }
    return moments;
}

// A pixel of the level after a 7x7 Gaussian of sigma 2. Blurring only the pixels that are compared is less work than
// blurring the pyramid. As in OpenCV, what lies beyond the level is not blurred.
INLINE int blurred_at(INPUT(pyramid), level_t level, int x, int y) {
    const float taps[7] = {0.0701593235f, 0.131074876f, 0.190712824f, 0.216105938f,
                           0.190712824f,  0.131074876f, 0.0701593235f};
    float8 columns = 0;
    if (x >= 3 && x < level.cols - 3 && y >= 3 && y < level.rows - 3) {
        UNROLL for (int r = 0; r < 7; r++) {
            __global const uchar *start = INPUT_ROW(uchar, pyramid, level.top + y - 3 + r) + x - 3;
#if CPU_SCHEDULE
            const uchar8 pixels = vload8(0, start);
#else
            uint words[2];
            LOAD_WORDS(uchar, words, 2, start);
            const uchar8 pixels = as_uchar8((uint2)(words[0], words[1]));
#endif
            columns += convert_float8(pixels) * taps[r];
        }
    } else if ((uint)x < level.cols && (uint)y < level.rows) {
        PRAGMA(unroll 1) for (int r = 0; r < 7; r++) {
            float8 pixels = 0;
            PRAGMA(unroll 1) for (int i = 0; i < 8; i++)
                pixels = (float8)(pixels.s1234, pixels.s567, pixel_at(PASS(pyramid), level, x - 3 + i, y - 3 + r));
            columns += pixels * (r == 3 ? taps[3] : r % 2 ? taps[1] : r % 6 ? taps[2] : taps[0]);
        }
    } else {
        return pixel_at(PASS(pyramid), level, x, y);
    }
    const float4 pairs = (columns.s0123 + columns.s6543) * (float4)(taps[0], taps[1], taps[2], taps[3] / 2);
    return uchar_from_float((pairs.x + pairs.y) + (pairs.z + pairs.w));
}

// Two bits from their points' values: two comparisons, or the index of the greatest of three or four.
INLINE uint two_bits(int4 v, int compared) {
    if (compared == 2) return (v.s0 < v.s1) | (v.s2 < v.s3) << 1;
    if (compared == 3) return v.s2 > v.s1 ? (v.s2 > v.s0) * 2 : v.s1 > v.s0;
    return GREATER(v.s0, v.s1) > GREATER(v.s2, v.s3) ? v.s1 > v.s0 : 2 + (v.s3 > v.s2);
}

// `pattern` has four points for each two bits; of a triple, the fourth is not used.
__kernel void describe(INPUT(pyramid), LEVELS, OUTPUT(keypoints), __global const int *half_widths, int radius,
                       OUTPUT(descriptors), __global const float2 *pattern, int compared) {
    __local long2 cells[GROUP];
    __local uchar values[512];
    const int lane = get_local_id(0), lanes = get_local_size(0);
    __global keypoint_t *keypoint = OUTPUT_ROW(keypoint_t, keypoints, get_group_id(0));
    const level_t level = levels[(int)keypoint->octave];
    const int2 centre = convert_int2_rte((float2)(keypoint->x, keypoint->y) * (1 / level.scale));
    float angle = keypoint->angle;
    long2 moments = half_widths ? disc_moments(PASS(pyramid), level, centre, half_widths, radius) : 0;
    GROUP_BARRIER();
    GROUP_MERGE(moments, cells, lane, lanes, SUM_OF);
    if (half_widths) angle = direction(moments.x, moments.y) * 57.2957795f;
    if (half_widths && lane == 0) keypoint->angle = angle;
    const float cosine = cos(angle * 0.0174532924f), sine = sin(angle * 0.0174532924f);
    for (int index = lane; descriptors && index < 512; index += lanes) {
        const float2 point = pattern[index];
        const int x = short_from_float(point.x * cosine - point.y * sine);
        const int y = short_from_float(point.x * sine + point.y * cosine);
        values[index] = blurred_at(PASS(pyramid), level, centre.x + x, centre.y + y);
    }
    GROUP_BARRIER();
    for (int byte = lane; descriptors && byte < 32; byte += lanes) {
        uint bits = 0;
        UNROLL for (int i = 0; i < 4; i++)
            bits |= two_bits(convert_int4(vload4(4 * byte + i, values)), compared) << 2 * i;
        OUTPUT_ROW(uchar, descriptors, get_group_id(0))[byte] = bits;
    }
}
