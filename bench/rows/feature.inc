ROW("imgproc/Canny", clv_canny(IN(gray), dst, 60, 160, 3, false), Canny(IN(gray), dst, 60, 160))
NPP_ROW("imgproc/Canny", nppiFilterCannyBorder_8u_C1R_Ctx(IN(gray), w, size, origin, dst, w, size, NPP_FILTER_SOBEL, NPP_MASK_SIZE_3_X_3, 60, 160, nppiNormL1, NPP_BORDER_REPLICATE, scratch, stream))
ROW("imgproc/cornerHarris", clv_corner_harris(IN(gray), dst, 3, 3, 0.04, CLV_BORDER_DEFAULT), cornerHarris(IN(gray), dst, 3, 3, 0.04))
ROW("imgproc/goodFeaturesToTrack", clv_good_features_to_track(IN(gray), dst, 1000, 0.01, 8, NULL, 3, false, 0.04), goodFeaturesToTrack(IN(gray), dst, 1000, 0.01, 8))
#define HALF_TURN 3.141592653589793
ROW("imgproc/HoughLines", clv_hough_lines(IN(edges), dst, 1, HALF_TURN / 180, h / 5, 0, 0, 0, HALF_TURN, false), HoughLines(IN(edges), dst, 1, HALF_TURN / 180, h / 5))
// Only the Python row is checked, by the segments' total length.
ROW("more/HoughLinesP", clv_hough_lines_p(IN(edges), spare, 1, HALF_TURN / 180, 50, 30, 10), HoughLinesP(IN(edges), spare, 1, HALF_TURN / 180, 50, 30, 10))
ROW("more/connectedComponents", clv_connected_components(IN(mask), dst, 8, CLV_32S, NULL), connectedComponents(IN(mask), dst))
#define KEEP_KEYPOINTS(found) (last_keypoints = reinterpret_cast<const clv_key_point *>(found.data()), last_keypoint_count = found.size())
ROW("more/FAST",
    ({ static clv_key_point *found; clv_free(found);
       clv_status status = clv_fast(IN(gray), &found, &last_keypoint_count, 20, true, CLV_FAST_FEATURE_DETECTOR_TYPE_9_16); last_keypoints = found; status; }),
    ({ static std::vector<KeyPoint> found; FAST(IN(gray), found, 20); KEEP_KEYPOINTS(found); }))
ROW("more/ORB 500",
    ({ static clv_orb *orb; static clv_key_point *found; clv_free(found); if (!orb) check(clv_orb_create(500, 1.2f, 8, 31, 0, 2, CLV_ORB_HARRIS_SCORE, 31, 20, &orb));
       clv_status status = clv_orb_detect_and_compute(orb, IN(gray), NULL, NULL, 0, &found, &last_keypoint_count, dst, false); last_keypoints = found; status; }),
    ({ static auto orb = ORB::create(); static std::vector<KeyPoint> found; orb->detectAndCompute(IN(gray), noArray(), found, dst); KEEP_KEYPOINTS(found); }))
