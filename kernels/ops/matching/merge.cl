// Kernels over a row of keys for each query. An item takes `span` queries.

#define QUERIES OUTPUT(keys), int queries, int span
#define EACH_QUERY(query) \
    for (int query = get_global_id(0) * span; query < LESSER(((int)get_global_id(0) + 1) * span, queries); query++)

// The `k` nearest, 1 or 2, among the findings of all slices.
__kernel void merge_slices(QUERIES, int k, __global const ulong2 *found, int slices) {
    EACH_QUERY(query) {
        ulong2 two = ULONG_MAX;
        IN_BATCHES(8, slice, 0, slices, 1) {
            ulong2 more = least_two(two, found[(long)slice * queries + query]);
            two = is_wanted ? more : two;
        }
        OUTPUT_ROW(ulong, keys, query)[0] = two.x;
        if (k == 2) OUTPUT_ROW(ulong, keys, query)[1] = two.y;
    }
}

// Drops each query's match unless that train descriptor's nearest query is this one.
__kernel void keep_mutual(QUERIES, __global const ulong *back, uint none) {
    EACH_QUERY(query) {
        __global ulong *key = OUTPUT_ROW(ulong, keys, query);
        if (*key != no_match(none) && (uint)back[(uint)*key] != query) *key = no_match(none);
    }
}
