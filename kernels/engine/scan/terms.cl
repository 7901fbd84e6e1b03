// What an element of type T adds to sums of type SUM_T.

typedef SUM_T sum_t;

INLINE sum_t term_of(T value) { return IS_SQUARED ? (sum_t)value * (sum_t)value : (sum_t)value; }
