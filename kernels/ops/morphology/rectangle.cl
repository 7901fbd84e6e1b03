// For the running engine.

#define LIFT(value) (value)
#define IS_IDEMPOTENT 1

typedef char parameters_t;

INLINE dst_t finish(work_t extremum, const parameters_t *unused) { return (dst_t)extremum; }
