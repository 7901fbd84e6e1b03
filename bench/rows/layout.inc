ROW("core/copyTo masked 8UC3", clv_copy_to(IN(bgr), dst, IN(mask)), IN(bgr).copyTo(dst, IN(mask)))
NPP_ROW("core/copyTo masked 8UC3", nppiCopy_8u_C3MR_Ctx(IN(bgr), 3 * w, dst, 3 * w, size, IN(mask), w, stream))
