// A loop that shares out `count` indices over any grid: in blocks on a CPU, in turns on a GPU.
#if CPU_SCHEDULE
#define EACH_INDEX(index, count) \
    for (ulong count_ = (count), index = count_ * get_global_id(0) / get_global_size(0), \
               end_ = count_ * (get_global_id(0) + 1) / get_global_size(0); \
         index < end_; index++)
#else
#define EACH_INDEX(index, count) \
    for (ulong count_ = (count), index = get_global_id(0); index < count_; index += get_global_size(0))
#endif
