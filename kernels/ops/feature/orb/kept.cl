// Lists the candidates that were kept as keypoints, which have no angle yet.

#define PARAMETERS INPUT(candidates), int length, LEVELS, int cols, float patch_size
#define ARGUMENTS PASS(candidates), length, levels, level_count, cols, patch_size

INLINE uint marks(PARAMETERS, int index, int unused) {
    GATHER_BITS(kept, RUN, i, INPUT_ROW(uint, candidates, RESPONSES)[LESSER(index + i, length - 1)] != DROPPED)
    return kept;
}

INLINE void emit(PARAMETERS, OUTPUT(keypoints), uint rank, int index, int unused) {
    const uint place = INPUT_ROW(uint, candidates, PLACES)[index];
    const int octave = level_at(levels, level_count, place / cols);
    const float scale = levels[octave].scale, response = INPUT_ROW(float, candidates, RESPONSES)[index];
    const float x = place % cols, y = place / cols - levels[octave].top;
    *OUTPUT_ROW(keypoint_t, keypoints, rank) =
        (keypoint_t){x * scale, y * scale, patch_size * scale, -1, response, octave};
}
