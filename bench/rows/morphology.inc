CALL_ROW("imgproc/erode 3", clv_erode, erode, IN(gray), dst, COEFFICIENTS(square3), CENTRE, 1, CLV_BORDER_CONSTANT, SCALAR(255))
CALL_ROW("imgproc/dilate 15", clv_dilate, dilate, IN(gray), dst, COEFFICIENTS(square15), CENTRE, 1, CLV_BORDER_CONSTANT, SCALAR(0))
CALL_ROW("more/morphologyEx gradient 3", clv_morphology_ex, morphologyEx, IN(gray), dst, CLV_MORPH_GRADIENT, COEFFICIENTS(square3), CENTRE, 1, CLV_BORDER_CONSTANT, SCALAR(DBL_MAX, DBL_MAX, DBL_MAX, DBL_MAX))

NPP_ROW("imgproc/erode 3", nppiErode3x3Border_8u_C1R_Ctx(IN(gray), w, size, origin, dst, w, size, NPP_BORDER_REPLICATE, stream))
NPP_ROW("imgproc/dilate 15", nppiDilate_8u_C1R_Ctx(IN(gray), w, dst, w, size, IN(square15), SIZE(15, 15), POINT(7, 7), stream))
