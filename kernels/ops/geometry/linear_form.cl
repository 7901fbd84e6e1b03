// The rows of a transform, in fixed point with 64 bits of fraction. That holds a double whole, on a device without any.

// A vector, since Mesa's rusticl misreads a parameter that has structs nested three deep.
typedef long2 fixed_t;
#define FRACTION(value) ((ulong)(value).x)
#define WHOLE(value) (value).y

// per_column * x + per_row * y + offset
typedef struct {
    fixed_t per_column, per_row, offset;
} form_t;

INLINE fixed_t times(fixed_t value, uint count) {
    ulong low = (FRACTION(value) & 0xFFFFFFFFu) * count, high = (FRACTION(value) >> 32) * count + (low >> 32);
    return (fixed_t)(high << 32 | (uint)low, WHOLE(value) * count + (long)(high >> 32));
}

INLINE fixed_t column_part(form_t form, int x) { return times(form.per_column, x); }

INLINE fixed_t row_part(form_t form, int y) {
    fixed_t product = times(form.per_row, y);
    ulong fraction = FRACTION(product) + FRACTION(form.offset);
    return (fixed_t)(fraction, WHOLE(product) + WHOLE(form.offset) + (fraction < FRACTION(product)));
}

typedef struct {
    form_t forms[FORMS];
} transform_t;

#define MAPPING transform_t transform, float2 units
#define PASS_MAPPING transform, units
