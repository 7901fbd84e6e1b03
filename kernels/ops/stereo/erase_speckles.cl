result_t erase_speckles(work_t disparity, work_t area, work_t greatest_area, work_t invalid) {
    return area <= greatest_area ? invalid : disparity;
}
