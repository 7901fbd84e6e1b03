// A cell is the area between four tiles' centres, so there is one more cell than tiles each way. For 8 bits the tables
// are kept by cell, with the four tiles' entries in one word; for 16 bits, where that would be large, by tile.

#if BYTES == 1
#define T uchar
#else
#define T ushort
#endif

// The tile before (side 0) or after (side 1) a cell.
INLINE int tile_beside(int cell, int side, int tiles) { return CLAMPED(cell - 1 + side, 0, tiles - 1); }

// Entries and their blends cannot round out of range, so this needs no clamp.
INLINE T rounded(float level) { return as_int(level + 12582912.0f); }
