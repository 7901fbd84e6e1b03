// The distances from each query, a line of `a`, to each line of `b`.
TILE_KERNEL void all_distances(LINES(a), LINES(b), int length, uint none, int2 tiles, OUTPUT(dst) MASK) {
    __local run_t stage[STAGE_RUNS];
    int2 corner = tile_of_group(tiles).xy * (int2)(TILE_COLS, TILE_ROWS);
    run_t sums[ROWS][RUNS];
    sum_tile(sums, stage, PASS_LINES(a), PASS_LINES(b), corner, 0, length);
    EACH_ROW(i, a_count - corner.y) EACH_RUN(j) {
        int row = corner.y + row_in_tile(i), col = corner.x + col_in_tile(j);
        ranks_t ranks = ranks_of(sums[i][j], row, col, b_count, none PASS_MASK);
        store_run(JOIN(as_, RUN_OF(T))(ranks), OUTPUT_ROW(T, dst, row) + col, b_count - col);
    }
}
