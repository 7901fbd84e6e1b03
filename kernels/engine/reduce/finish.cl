// The head of a function that turns the total of `pixels` pixels into results. `alpha` and `beta` are the operator's.
#define FINISHER(name) \
    INLINE void name(total_t total, long pixels, OUTPUT(result), OUTPUT(second), real_t alpha, real_t beta)

// The bits of the doubles in a row of results.
#define RESULTS OUTPUT_ROW(long, result, 0)
