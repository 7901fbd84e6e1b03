// Bluestein's chirp exp(i pi d^2 / length), at the distances d from the start of a ring of `size` numbers.
__kernel void make_chirp(__global complex_t *chirp, int size, int length, __global const complex_t *roots, int shift) {
    const int index = get_global_id(0);
    if (index >= size) return;
    const ulong distance = LESSER(index, size - index);
    const complex_t root = root_of(roots, shift, distance * distance % (2 * length));
    chirp[index] = distance < length ? conjugate(root) : (complex_t)(T)0;
}
