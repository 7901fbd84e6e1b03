ROW("core/gemm 32F", clv_gemm(IN(square), IN(square), 1, NULL, 0, dst, 0), gemm(IN(square), IN(square), 1, noArray(), 0, dst))
ROW("more/gemm 64F", clv_gemm(IN(square_64f), IN(square_64f), 1, NULL, 0, dst, 0), gemm(IN(square_64f), IN(square_64f), 1, noArray(), 0, dst))
ROW("more/gemm matrix by column", clv_gemm(IN(square), IN(column), 1, NULL, 0, dst, 0), gemm(IN(square), IN(column), 1, noArray(), 0, dst))
