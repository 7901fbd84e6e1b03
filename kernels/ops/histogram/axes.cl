// Finds a pixel's place in a histogram of DIMS axes. Axis n reads the channel CHANNELn of an image, and adds to the
// place its bin times its stride. A value in no bin adds OUTSIDE, which makes the place negative.

#define OUTSIDE (-(1 << 28))

#if VALUE_BITS < 32

// The table has what each axis adds for each value.
INLINE int along_axis(__global const int *restrict table, int axis, int value) {
    return table[(axis << VALUE_BITS) + value];
}

#else

// The table has four words for each axis, and then the edges: the least float in each bin, and the least past them.
INLINE int along_axis(__global const int *restrict table, int axis, float value) {
    const int bins = table[4 * axis], stride = table[4 * axis + 1];
    __global const float *edges = (__global const float *)table + table[4 * axis + 2];
    if (!(value >= edges[0] && value < edges[bins])) return OUTSIDE;
    // With equal bins this guess is wrong only beside an edge.
    const float guess = (value - edges[0]) * as_float(table[4 * axis + 3]);
    int bin = guess < (float)bins ? LESSER((int)guess, bins - 1) : bins - 1;
    if (value < edges[bin] || value >= edges[bin + 1]) {
        bin = 0;
        for (int past = bins; past - bin > 1;) {
            int middle = (bin + past) / 2;
            if (value < edges[middle]) past = middle;
            else bin = middle;
        }
    }
    return bin * stride;
}

#endif

#define AXES_1(X) X(0)
#define AXES_2(X) AXES_1(X) X(1)
#define AXES_3(X) AXES_2(X) X(2)
#define AXES_4(X) AXES_3(X) X(3)
#define EACH_AXIS JOIN(AXES_, DIMS)

#define ADD_AXIS(n) +along_axis(axes, n, in##n##_pixel[CHANNEL##n])
#define BIN (0 EACH_AXIS(ADD_AXIS))
#define BIN_PARAMETERS , __global const int *restrict axes
