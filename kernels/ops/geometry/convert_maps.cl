// Converts between the kinds of map. FROM and TO are each a kind of map.

#if FROM == FLOAT_PLANES || FROM == FIXED_PAIRS
#define INPUT_MAPS const float *map1, const float *map2
#else
#define INPUT_MAPS const float *map1
#endif
#if TO == FLOAT_PLANES || TO == FIXED_PAIRS
#define OUTPUT_MAPS result_t *out1, result_t *out2
#else
#define OUTPUT_MAPS result_t *out1
#endif

INLINE void convert_maps(INPUT_MAPS, OUTPUT_MAPS) {
    float point[2];
    UNROLL for (int axis = 0; axis < 2; axis++) {
#if FROM == FLOAT_PLANES
        point[axis] = axis ? *map2 : *map1;
#elif FROM == FIXED_PAIRS
        point[axis] = map1[axis] + phase_of(*map2, axis) * (1.0f / PHASES);
#else
        point[axis] = map1[axis];
#endif
    }
#if TO == FLOAT_PLANES
    *out1 = point[0], *out2 = point[1];
#elif TO == FLOAT_PAIRS
    out1[0] = point[0], out1[1] = point[1];
#elif TO == WHOLE_PAIRS
    out1[0] = on_grid(point[0], 0), out1[1] = on_grid(point[1], 0);
#else
    int x = on_grid(point[0], PHASE_BITS), y = on_grid(point[1], PHASE_BITS);
    out1[0] = x >> PHASE_BITS, out1[1] = y >> PHASE_BITS, *out2 = packed_phases(x, y);
#endif
}
