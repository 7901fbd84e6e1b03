ROW("imgproc/threshold", clv_threshold(IN(gray), dst, 100, 255, CLV_THRESH_BINARY, NULL), threshold(IN(gray), dst, 100, 255, THRESH_BINARY))
NPP_ROW("imgproc/threshold", nppiCompareC_8u_C1R_Ctx(IN(gray), w, 100, dst, w, size, NPP_CMP_GREATER, stream))
