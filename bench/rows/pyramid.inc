CALL_ROW("imgproc/pyrDown 8UC3", clv_pyr_down, pyrDown, IN(bgr), dst, SIZE(0, 0), CLV_BORDER_DEFAULT)
CALL_ROW("imgproc/pyrUp 8UC1", clv_pyr_up, pyrUp, IN(gray), dst, SIZE(0, 0), CLV_BORDER_DEFAULT)
CALL_ROW("more/buildPyramid 4", clv_build_pyramid, buildPyramid, IN(gray), OUT_MATRICES, 4, CLV_BORDER_DEFAULT)

NPP_ROW("imgproc/pyrDown 8UC3", nppiFilterGaussPyramidLayerDownBorder_8u_C3R_Ctx(IN(bgr), 3 * w, size, origin, dst, 3 * (w / 2), SIZE(w / 2, h / 2), 2, 5, IN(k5), NPP_BORDER_MIRROR, stream))
NPP_ROW("imgproc/pyrUp 8UC1", nppiFilterGaussPyramidLayerUpBorder_8u_C1R_Ctx(IN(gray), w, size, origin, dst, 2 * w, SIZE(2 * w, 2 * h), 2, 5, IN(k5), NPP_BORDER_MIRROR, stream))
