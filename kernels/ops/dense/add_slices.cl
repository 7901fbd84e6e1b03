// Adds up the slices of a product, whose rows are whole runs. An item takes `span` columns of a row.
__kernel void add_slices(INPUT(parts), RESULT, int rows, int cols, int slices, int span) {
    int across = (cols + span - 1) / span, row = (uint)get_global_id(0) / across;
    int left = (uint)get_global_id(0) % across * span;
    for (int col = left; row < rows && col < LESSER(left + span, cols); col += RUN) {
        run_t total = 0;
        IN_BATCHES(8, slice, 0, slices, 1) {
            run_t part = INPUT_ROW(run_t, parts, (long)slice * rows + row)[col / RUN];
            total += is_wanted ? part : 0;
        }
        put_sums(PASS_RESULT, row, col, cols, total, true);
    }
}
