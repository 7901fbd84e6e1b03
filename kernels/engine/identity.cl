INLINE work_t identity(work_t value) { return value; }
