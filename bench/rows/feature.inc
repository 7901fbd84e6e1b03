ROW("imgproc/Canny", clv_canny(IN(gray), dst, 60, 160, 3, false), Canny(IN(gray), dst, 60, 160))
NPP_ROW("imgproc/Canny", nppiFilterCannyBorder_8u_C1R_Ctx(IN(gray), w, size, origin, dst, w, size, NPP_FILTER_SOBEL, NPP_MASK_SIZE_3_X_3, 60, 160, nppiNormL1, NPP_BORDER_REPLICATE, scratch, stream))
