INLINE result_t difference(work_t a, work_t b) { return a - b; }

// The pixels that the hits select and the misses do not.
INLINE result_t hit_or_miss(work_t least_hit, work_t greatest_miss) { return (uchar)least_hit & ~(uchar)greatest_miss; }
