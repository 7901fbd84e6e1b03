// A group sums one slice of the terms for one tile. It starts afresh after `chain` terms, to bound rounding errors.
TILE_KERNEL void gemm_tiles(LINES(a), LINES(b), RESULT, int length, int slice_length, int2 tiles, int chain) {
    __local run_t stage[STAGE_RUNS];
    int3 tile = tile_of_group(tiles);
    int2 corner = tile.xy * (int2)(TILE_COLS, TILE_ROWS);
    int begin = tile.z * slice_length, end = LESSER(begin + slice_length, length);
    for (int first = begin; first < end; first += chain) {
        run_t sums[ROWS][RUNS];
        sum_tile(sums, stage, PASS_LINES(a), PASS_LINES(b), corner, first, LESSER(first + chain, end));
        // Hidden, or the addresses would be made ahead of the loop and fill the registers throughout.
        int2 at = as_int2(opaque(as_long(corner)));
        long top = (long)tile.z * a_count + at.y;
        EACH_ROW(i, a_count - at.y) EACH_RUN(j)
            put_sums(PASS_RESULT, top + row_in_tile(i), at.x + col_in_tile(j), b_count, sums[i][j], first == begin);
    }
}
