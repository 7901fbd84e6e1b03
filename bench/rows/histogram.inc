ROW("imgproc/threshold", clv_threshold(IN(gray), dst, 100, 255, CLV_THRESH_BINARY, NULL), threshold(IN(gray), dst, 100, 255, THRESH_BINARY))
NPP_ROW("imgproc/threshold", nppiCompareC_8u_C1R_Ctx(IN(gray), w, 100, dst, w, size, NPP_CMP_GREATER, stream))
ROW("imgproc/CLAHE", ({ static clv_clahe *clahe; if (!clahe) check(clv_create_clahe(3, SIZE(8, 8), &clahe)); clv_clahe_apply(clahe, IN(gray), dst); }), ({ static auto clahe = createCLAHE(3); clahe->apply(IN(gray), dst); }))
