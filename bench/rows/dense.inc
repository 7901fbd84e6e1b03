CALL_ROW("core/gemm 32F", clv_gemm, gemm, IN(square), IN(square), 1, NONE, 0, dst, 0)
CALL_ROW("more/gemm 64F", clv_gemm, gemm, IN(square_64f), IN(square_64f), 1, NONE, 0, dst, 0)
CALL_ROW("more/gemm matrix by column", clv_gemm, gemm, IN(square), IN(column), 1, NONE, 0, dst, 0)
