// What the corner measures make of the sums a, b and c of dx * dx, dx * dy and dy * dy.

#define LEAST_EIGENVALUE 0
#define HARRIS 1
#define EIGENVECTORS 2
#define VALUES (MEASURE == EIGENVECTORS ? 6 : 1)

// From an eigenvalue less a, and less c. OpenCV takes the second form where the first is tiny, which sets the sign.
INLINE void eigenvector(float b, float less_a, float less_c, float *vector) {
    bool is_tiny = fabs(b) + fabs(less_a) < 1e-4f;
    float x = is_tiny ? less_c : b, y = is_tiny ? b : less_a;
    float shrink = 1 / (fabs(x) + fabs(y) + FLT_EPSILON);
    x *= shrink, y *= shrink;
    float unit = 1 / sqrt(x * x + y * y + 0x1p-52f);
    vector[0] = x * unit, vector[1] = y * unit;
}

INLINE void respond(float a, float b, float c, float k, float *values) {
    const float mean = (a + c) * 0.5f, lean = (c - a) * 0.5f;
    if (MEASURE == HARRIS) {
        values[0] = a * c - b * b - k * (a + c) * (a + c);
        return;
    }
    const float spread = sqrt(lean * lean + b * b);
    if (MEASURE == LEAST_EIGENVALUE) {
        values[0] = mean - spread;
        return;
    }
    // spread + |lean| and spread - |lean|, the second with no cancellation.
    const float far = spread + fabs(lean), near = far > 0 ? b * b / far : 0;
    const float plus = lean < 0 ? near : far, minus = lean < 0 ? far : near;
    values[0] = mean + spread, values[1] = mean - spread;
    eigenvector(b, plus, minus, values + 2);
    eigenvector(b, -minus, -plus, values + 4);
}
