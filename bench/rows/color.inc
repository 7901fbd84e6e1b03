CALL_ROW("imgproc/BGR2GRAY", clv_cvt_color, cvtColor, IN(bgr), dst, CLV_COLOR_BGR2GRAY, 0)
CALL_ROW("imgproc/BGR2HSV", clv_cvt_color, cvtColor, IN(bgr), dst, CLV_COLOR_BGR2HSV, 0)
CALL_ROW("imgproc/NV12 to BGR", clv_cvt_color, cvtColor, IN(nv12), dst, CLV_COLOR_YUV2BGR_NV12, 0)
CALL_ROW("more/cvtColorTwoPlane", clv_cvt_color_two_plane, cvtColorTwoPlane, IN(luma), IN(chroma), dst, CLV_COLOR_YUV2BGR_NV12)
CALL_ROW("more/demosaicing", clv_demosaicing, demosaicing, IN(gray), dst, CLV_COLOR_BAYER_BG2GRAY, 0)

NPP_ROW("imgproc/BGR2GRAY", nppiRGBToGray_8u_C3C1R_Ctx(IN(bgr), 3 * w, dst, w, size, stream))
NPP_ROW("imgproc/BGR2HSV", nppiRGBToHSV_8u_C3R_Ctx(IN(bgr), 3 * w, dst, 3 * w, size, stream))
NPP_ROW("imgproc/NV12 to BGR", nppiNV12ToBGR_8u_P2C3R_Ctx(((const Npp8u *const[]){IN(nv12), (Npp8u *)IN(nv12) + (w & ~1) * (h & ~1)}), w & ~1, dst, 3 * w, SIZE(w & ~1, h & ~1), stream))
