ROW("imgproc/BGR2GRAY", clv_cvt_color(IN(bgr), dst, CLV_COLOR_BGR2GRAY, 0), cvtColor(IN(bgr), dst, COLOR_BGR2GRAY))
NPP_ROW("imgproc/BGR2GRAY", nppiRGBToGray_8u_C3C1R_Ctx(IN(bgr), 3 * w, dst, w, size, stream))
