ROW("imgproc/erode 3", clv_erode(IN(gray), dst, COEFFICIENTS(square3), POINT(-1, -1), 1, CLV_BORDER_CONSTANT, SCALAR(255)), erode(IN(gray), dst, COEFFICIENTS(square3)))
ROW("imgproc/dilate 15", clv_dilate(IN(gray), dst, COEFFICIENTS(square15), POINT(-1, -1), 1, CLV_BORDER_CONSTANT, SCALAR(0)), dilate(IN(gray), dst, COEFFICIENTS(square15)))
NPP_ROW("imgproc/erode 3", nppiErode3x3Border_8u_C1R_Ctx(IN(gray), w, size, origin, dst, w, size, NPP_BORDER_REPLICATE, stream))
NPP_ROW("imgproc/dilate 15", nppiDilate_8u_C1R_Ctx(IN(gray), w, dst, w, size, IN(square15), SIZE(15, 15), POINT(7, 7), stream))
