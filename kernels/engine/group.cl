// What the work-items of a group compute together, in a fixed order. Groups are at most GROUP items, of any count, and
// a CPU schedule's are one item. `cells` is local memory with a place for each item.

#if CPU_SCHEDULE

#define GROUP 1
#define GROUP_BARRIER()
#define GROUP_INCREMENT(cell) (*(cell))++
#define GROUP_ADD(cell, value) (*(cell) += (value))
#define GROUP_MERGE(value, cells, lane, lanes, merge)
#define GROUP_SCAN(T, value, cells, before, total) (before = 0, total = (value))

#else

#ifdef GROUP_LIMIT
#define GROUP GROUP_LIMIT
#else
#define GROUP 256
#endif

// For memory that only the group uses, which on a CPU is one item's.
#define GROUP_BARRIER() barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define GROUP_INCREMENT atomic_inc
#define GROUP_ADD atomic_add

// Leaves `merge` of all the lanes' values in each one's `value`. Four at a time halves the barriers.
#define GROUP_MERGE(value, cells, lane, lanes, merge) \
    do { \
        (cells)[lane] = value; \
        for (int count_ = (lanes); count_ > 1;) { \
            int next_ = (count_ + 3) / 4; \
            barrier(CLK_LOCAL_MEM_FENCE); \
            if ((lane) < next_) { \
                UNROLL for (int k_ = 1; k_ < 4; k_++) \
                    if ((lane) + k_ * next_ < count_) value = merge(value, (cells)[(lane) + k_ * next_]); \
                (cells)[lane] = value; \
            } \
            count_ = next_; \
        } \
        barrier(CLK_LOCAL_MEM_FENCE); \
        value = (cells)[0]; \
        barrier(CLK_LOCAL_MEM_FENCE); \
    } while (0)

// Sets `before` to the sum of the earlier items' integers, and `total` to that of all.
#define GROUP_SCAN(T, value, cells, before, total) \
    do { \
        int lane_ = get_local_id(0), lanes_ = get_local_size(0); \
        T own_ = (value), sum_ = own_; \
        for (int reach_ = 1; reach_ < lanes_; reach_ *= 4) { \
            (cells)[lane_] = sum_; \
            barrier(CLK_LOCAL_MEM_FENCE); \
            UNROLL for (int k_ = 1; k_ < 4; k_++) sum_ += lane_ >= k_ * reach_ ? (cells)[lane_ - k_ * reach_] : 0; \
            barrier(CLK_LOCAL_MEM_FENCE); \
        } \
        (cells)[lane_] = sum_; \
        barrier(CLK_LOCAL_MEM_FENCE); \
        before = sum_ - own_, total = (cells)[lanes_ - 1]; \
        barrier(CLK_LOCAL_MEM_FENCE); \
    } while (0)

#endif

#define SUM_OF(a, b) ((a) + (b))

// A loop over indices from `first` up to `end`. A GPU takes them in whole batches, so that a batch's loads are all in
// flight at once: an unrolled loop would do its remainder one by one. Past the end, `index` repeats an earlier one and
// `is_wanted` is false.
#if CPU_SCHEDULE
#define IN_BATCHES(size, index, first, end, step) \
    for (int index = (first), is_wanted = 1; index < (end); index += (step))
#else
#define IN_BATCHES(size, index, first, end, step) \
    for (int base_ = (first); base_ < (end); base_ += (size) * (step)) \
        UNROLL for (int k_ = 0, index = base_, is_wanted = 1; k_ < (size); \
                    k_++, is_wanted = base_ + k_ * (step) < (end), index = is_wanted ? base_ + k_ * (step) : base_)
#endif
