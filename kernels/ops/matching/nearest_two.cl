// The two nearest lines of `a` for each query, a line of `b`, with no distance stored. A group takes one column of
// tiles and every `tiles.y`th row of them, and leaves its findings in that row of `found`. The lines of `a` are
// numbered from `first_index`; unless that is 0, `found` holds the findings for those before.
TILE_KERNEL void nearest_two(LINES(a), LINES(b), int length, uint none, int2 tiles, __global ulong2 *found,
                             int first_index MASK) {
    __local run_t stage[STAGE_RUNS];
    __local ulong2 cells[ITEMS];
    int2 tile = tile_of_group(tiles).xy;
    int left = tile.x * TILE_COLS;
    ranks_t best[RUNS], second[RUNS], best_at[RUNS], second_at[RUNS];
    EACH_RUN(j) best[j] = second[j] = none, best_at[j] = second_at[j] = UINT_MAX;
    for (int top = tile.y * TILE_ROWS; top < a_count; top += tiles.y * TILE_ROWS) {
        run_t sums[ROWS][RUNS];
        sum_tile(sums, stage, PASS_LINES(a), PASS_LINES(b), (int2)(left, top), 0, length);
        // An item's rows rise, so of equal ranks the first stays.
        EACH_ROW(i, a_count - top) EACH_RUN(j) {
            int row = top + row_in_tile(i);
            ranks_t ranks = ranks_of(sums[i][j], row, left + col_in_tile(j), b_count, none PASS_MASK);
            ranks_t index = (uint)(first_index + row);
            second_at[j] = ranks < second[j] ? index : second_at[j];
            second_at[j] = ranks < best[j] ? best_at[j] : second_at[j];
            best_at[j] = ranks < best[j] ? index : best_at[j];
            second[j] = min(second[j], max(ranks, best[j]));
            best[j] = min(best[j], ranks);
        }
    }
    EACH_RUN(j) {
        uint ranks[2][RUN], indices[2][RUN];
        STORE_LANES(best[j], ranks[0]), STORE_LANES(best_at[j], indices[0]);
        STORE_LANES(second[j], ranks[1]), STORE_LANES(second_at[j], indices[1]);
        UNROLL for (int lane = 0; lane < RUN; lane++) {
            ulong2 two = (ulong2)(key_of(ranks[0][lane], indices[0][lane]), key_of(ranks[1][lane], indices[1][lane]));
            GROUP_MERGE(two, cells + item_x() * DOWN, item_y(), DOWN, least_two);
            int query = left + col_in_tile(j) + lane;
            __global ulong2 *target = found + (long)tile.y * b_count + query;
            if (item_y() == 0 && query < b_count) *target = first_index ? least_two(*target, two) : two;
        }
    }
}
