INLINE result_t adaptive_threshold(work_t value, work_t average, work_t margin, work_t above, work_t otherwise) {
    return (work_t)(value - average) > margin ? above : otherwise;
}
