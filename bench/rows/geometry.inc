// The transforms of geometry.py. NPP takes them as they are, too.
static double affine[2][3] = {{1.0421734592233882, 0.12796281057540485, -38.24459988209743}, {-0.12796281057540485, 1.0421734592233882, 29.954151327943812}};
static double homography[3][3] = {{1.02, 0.03, -9}, {0.01, 0.98, 6}, {4e-6, 6e-6, 1}};
#define TRANSFORM(values, rows) HOST(values, rows, 3, CLV_64F)
CALL_ROW("imgproc/resize linear 8UC3", clv_resize, resize, IN(bgr), dst, SIZE(w * 2 / 3, h * 2 / 3), 0, 0, CLV_INTER_LINEAR)
CALL_ROW("imgproc/resize area 8UC3", clv_resize, resize, IN(bgr), dst, SIZE(w * 3 / 10, h * 3 / 10), 0, 0, CLV_INTER_AREA)
CALL_ROW("imgproc/warpAffine 8UC3", clv_warp_affine, warpAffine, IN(bgr), dst, TRANSFORM(affine, 2), SIZE(w, h), CLV_INTER_LINEAR, CLV_BORDER_CONSTANT, SCALAR(0))
CALL_ROW("imgproc/warpPerspective 8UC3", clv_warp_perspective, warpPerspective, IN(bgr), dst, TRANSFORM(homography, 3), SIZE(w, h), CLV_INTER_LINEAR, CLV_BORDER_CONSTANT, SCALAR(0))
CALL_ROW("imgproc/remap 8UC3", clv_remap, remap, IN(bgr), dst, IN(mapx), IN(mapy), CLV_INTER_LINEAR, CLV_BORDER_CONSTANT, SCALAR(0))
CALL_ROW("more/undistort 8UC3", clv_undistort, undistort, IN(bgr), dst, COEFFICIENTS(camera), COEFFICIENTS(distortion), NONE)
CALL_ROW("more/initUndistortRectifyMap", clv_init_undistort_rectify_map, initUndistortRectifyMap, COEFFICIENTS(camera), COEFFICIENTS(distortion), NONE, COEFFICIENTS(camera), SIZE(w, h), TYPE(CLV_32F, 1), spare, dst)
CALL_ROW("more/convertMaps", clv_convert_maps, convertMaps, IN(mapx), IN(mapy), spare, dst, TYPE(CLV_16S, 2), false)
#define POLAR_FLAGS (CLV_INTER_LINEAR | CLV_WARP_FILL_OUTLIERS)
ROW("more/warpPolar 8UC3", clv_warp_polar(IN(bgr), dst, SIZE(w, h), (clv_point2f){w / 2.f, h / 2.f}, h / 2., POLAR_FLAGS), warpPolar(IN(bgr), dst, {w, h}, {w / 2.f, h / 2.f}, h / 2., POLAR_FLAGS))
ROW("more/linearPolar 8UC3", clv_linear_polar(IN(bgr), dst, (clv_point2f){99, 99}, 999, POLAR_FLAGS), linearPolar(IN(bgr), dst, {99, 99}, 999, POLAR_FLAGS))
ROW("more/logPolar 8UC3", clv_log_polar(IN(bgr), dst, (clv_point2f){99, 99}, 300, POLAR_FLAGS), logPolar(IN(bgr), dst, {99, 99}, 300, POLAR_FLAGS))

#define NPP_AREA(width, height) ((NppiRect){0, 0, width, height})
#define NPP_RESIZE(width, height, mode) nppiResize_8u_C3R_Ctx(IN(bgr), 3 * w, size, NPP_AREA(w, h), dst, 3 * (width), SIZE(width, height), NPP_AREA(width, height), mode, stream)
NPP_ROW("imgproc/resize linear 8UC3", NPP_RESIZE(w * 2 / 3, h * 2 / 3, NPPI_INTER_LINEAR))
NPP_ROW("imgproc/resize area 8UC3", NPP_RESIZE(w * 3 / 10, h * 3 / 10, NPPI_INTER_SUPER))
NPP_ROW("imgproc/warpAffine 8UC3", nppiWarpAffine_8u_C3R_Ctx(IN(bgr), size, 3 * w, NPP_AREA(w, h), dst, 3 * w, NPP_AREA(w, h), affine, NPPI_INTER_LINEAR, stream))
NPP_ROW("imgproc/warpPerspective 8UC3", nppiWarpPerspective_8u_C3R_Ctx(IN(bgr), size, 3 * w, NPP_AREA(w, h), dst, 3 * w, NPP_AREA(w, h), homography, NPPI_INTER_LINEAR, stream))
NPP_ROW("imgproc/remap 8UC3", nppiRemap_8u_C3R_Ctx(IN(bgr), size, 3 * w, NPP_AREA(w, h), IN(mapx), 4 * w, IN(mapy), 4 * w, dst, 3 * w, size, NPPI_INTER_LINEAR, stream))
