ROW("core/add 8UC3", clv_add(IN(bgr), IN(bgr2), dst, NULL, -1), add(IN(bgr), IN(bgr2), dst))
ROW("core/convertTo 8U to 32F", clv_convert_to(IN(gray), dst, CLV_32F, 1 / 255.0, 0), IN(gray).convertTo(dst, CV_32F, 1 / 255.0))
NPP_ROW("core/add 8UC3", nppiAdd_8u_C3RSfs_Ctx(IN(bgr), 3 * w, IN(bgr2), 3 * w, dst, 3 * w, size, 0, stream))
NPP_ROW("core/convertTo 8U to 32F", nppiScale_8u32f_C1R_Ctx(IN(gray), w, dst, 4 * w, size, 0, 1, stream))
