// Keys, and a group's search for the one of a given rank.

// An integer that sorts as the float does. Adding 0 makes -0 equal to 0.
INLINE uint ordered_bits(float value) {
    int bits = as_int(value + 0.0f);
    return bits ^ (bits >> 31 | INT_MIN);
}

// The local memory of `top_cut`: a count for each byte, and for each 16 of them.
#define CUT_CELLS (256 + 16)

// The least of the `wanted` greatest keys, so that those that reach it are the top ones with all their ties. Keys have
// `bytes` bytes, which are settled from the top. `wanted` is at least 1, and every item of the group must call.
INLINE uint top_cut(__global const uint *keys, int count, uint wanted, int bytes, __local uint *cells) {
    const int lane = get_local_id(0), lanes = get_local_size(0);
    uint cut = 0;
    for (int shift = 8 * bytes - 8; shift >= 0; shift -= 8) {
        for (int i = lane; i < 256; i += lanes) cells[i] = 0;
        GROUP_BARRIER();
        for (int i = lane; i < count; i += 8 * lanes) {
            uint batch[8];
            UNROLL for (int k = 0; k < 8; k++) batch[k] = (keys[LESSER(i + k * lanes, count - 1)] ^ cut) >> shift;
            UNROLL for (int k = 0; k < 8; k++)
                if (i + k * lanes < count && batch[k] < 256) GROUP_INCREMENT(cells + batch[k]);
        }
        GROUP_BARRIER();
        for (int i = lane; i < 16; i += lanes) {
            uint sum = 0;
            UNROLL for (int k = 0; k < 16; k++) sum += cells[16 * i + k];
            cells[256 + i] = sum;
        }
        GROUP_BARRIER();
        uint high = 15, low = 15;
        while (high > 0 && cells[256 + high] < wanted) wanted -= cells[256 + high--];
        while (low > 0 && cells[16 * high + low] < wanted) wanted -= cells[16 * high + low--];
        cut |= (16 * high + low) << shift;
        GROUP_BARRIER();
    }
    return cut;
}
