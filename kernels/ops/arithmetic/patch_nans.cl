INLINE work_t patch_nan(work_t value, work_t patch) { return value == value ? value : patch; }
