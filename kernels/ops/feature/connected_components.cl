typedef char parameters_t;

INLINE bool is_member(T pixel, parameters_t unused) { return pixel != 0; }
INLINE bool are_joined(T one, T other, parameters_t unused) { return true; }
