// Lists the slots whose walks found a segment.

#define PARAMETERS __global const uint2 *segments, int length
#define ARGUMENTS segments, length

INLINE uint marks(PARAMETERS, int slot, int unused) {
    GATHER_BITS(found, RUN, i, segments[LESSER(slot + i, length - 1)].x != NO_POINT)
    return found;
}

INLINE void emit(PARAMETERS, OUTPUT(lines), uint rank, int slot, int unused) {
    vstore4(convert_int4(as_ushort4(segments[slot])), 0, OUTPUT_ROW(int, lines, rank));
}
