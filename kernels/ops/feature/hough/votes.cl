// The accumulator has a row for each angle, and a bin for each distance from the origin. A point is x | y << 16.

#define ACCUMULATOR \
    OUTPUT(votes), int angles, int bins, int zero, int rows, int cols, __local int *window, int window_bins
#define NO_POINT UINT_MAX

INLINE uint point_at(int x, int y) { return x | y << 16; }

// `normal` is the angle's cosine and sine in bins, and `zero` is the origin's bin. The sums round with no conversion.
INLINE int bin_of(uint point, float2 normal, int zero) {
    float x = as_float(point & 0xffff | 0x4b000000) - 0x1p23f, y = as_float(point >> 16 | 0x4b000000) - 0x1p23f;
    return as_int(x * normal.x + y * normal.y + 0x1.8p23f) - (as_int(0x1.8p23f) - zero);
}

// The first bin that an image's points can reach, and the one after the last.
INLINE int2 reached_bins(int rows, int cols, float2 normal, int zero, int bins) {
    int least = bin_of(point_at(normal.x < 0 ? cols - 1 : 0, normal.y < 0 ? rows - 1 : 0), normal, zero);
    int greatest = bin_of(point_at(normal.x < 0 ? 0 : cols - 1, normal.y < 0 ? 0 : rows - 1), normal, zero);
    return (int2)(GREATER(least, 0), LESSER(greatest + 1, bins));
}

// A group votes for one angle, in a window of its bins in local memory. This loop gives it each point's `index` and its
// `bin` there. What is outside the window, or is no point, gets the spare bin `width`, which saves a branch. Bins are
// found in batches, which a CPU vectorises and a GPU loads together.
#define EACH_VOTE(points, count, normal, zero, width, statement) \
    for (int lanes_ = GROUP == 1 ? 1 : get_local_size(0), count_ = (count), first_ = get_local_id(0); first_ < count_; \
         first_ += BATCH * lanes_) { \
        uint batch_[BATCH]; \
        FOR_BITS for (int k_ = 0; k_ < BATCH; k_++) \
            batch_[k_] = first_ + k_ * lanes_ < count_ ? (points)[first_ + k_ * lanes_] : NO_POINT; \
        FOR_BITS for (int k_ = 0; k_ < BATCH; k_++) \
            batch_[k_] = LESSER((uint)(bin_of(batch_[k_], normal, zero) | (int)batch_[k_] >> 31), (uint)(width)); \
        UNROLL for (int k_ = 0; k_ < BATCH; k_++) { \
            const uint index = first_ + k_ * lanes_, bin = batch_[k_]; \
            statement; \
        } \
    }

// The spare bin's count is never read, but a simulator objects to counting on from an unknown value.
#define CLEARED_BINS(width) ((width) + SIMULATED)

#define EACH_LANE(index, count) for (int index = get_local_id(0); index < (count); index += get_local_size(0))
