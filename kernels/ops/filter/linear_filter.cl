INLINE dst_t finish(work_t total, work_t delta) { return TO_DST(total + delta); }
