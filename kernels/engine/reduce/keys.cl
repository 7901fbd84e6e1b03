// Integers that sort as the elements of type T do, since compilers vectorise the least of integers and not of floats.

#define real_from_element JOIN(real_from_, T)

#if IS_FLOAT

typedef KEY_T order_t;

#define LEAST_KEY ((order_t)((ulong)1 << (8 * sizeof(T) - 1)))
#define GREATEST_KEY (~LEAST_KEY)

// Negative floats sort backwards. The change undoes itself.
INLINE order_t reordered(order_t bits) { return bits ^ (bits >> (8 * sizeof(T) - 1) & GREATEST_KEY); }
// Adding 0 makes -0 equal to 0.
INLINE order_t key_of(T value) { return reordered(JOIN(as_, KEY_T)(value + (T)0)); }
INLINE real_t real_from_key(order_t key) { return real_from_element(JOIN(as_, T)(reordered(key))); }

#else

#if CPU_SCHEDULE
typedef T order_t;
#else
typedef int order_t;
#endif

#define LEAST_KEY ((order_t)((T)-1 < 0 ? -(1L << (8 * sizeof(T) - 1)) : 0))
#define GREATEST_KEY ((order_t)(T)~LEAST_KEY)
#define key_of(value) ((order_t)(value))
#define real_from_key(key) real_from_long(key)

#endif

// The key, or `otherwise` for NaN and for a pixel that is not selected.
INLINE order_t key_or(T value, bool is_selected, order_t otherwise) {
    order_t key = key_of(value);
    return (is_selected & (value == value)) ? key : otherwise;
}
