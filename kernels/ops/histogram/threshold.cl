// KIND is a THRESH_ constant. `high` is what the binary kinds write, and the cap of THRESH_TRUNC.
INLINE result_t threshold(work_t value, work_t level, work_t high) {
    work_t above = KIND == 0 || KIND == 2 ? high : KIND == 3 ? value : 0;
    work_t otherwise = KIND == 1 ? high : KIND == 2 || KIND == 4 ? value : 0;
    return value > level ? above : otherwise;
}

// An earlier kernel found the level. It may be -1.
INLINE result_t threshold_at_found(work_t value, __global const int *found, work_t high) {
    work_t level = *found;
    return threshold(value, level, KIND == 2 ? GREATER(level, 0) : high);
}
