METHOD_ROW("calib3d/StereoBM 128", KEPT(clv_stereo_bm, clv_stereo_bm_create, StereoBM::create, 128, 15), clv_stereo_bm_compute, compute, IN(left), IN(right), dst, -1)
CALL_ROW("more/filterSpeckles", clv_filter_speckles, filterSpeckles, copy_of(IN(disparity), dst), -16, 100, 32, spare)
CALL_ROW("more/validateDisparity", clv_validate_disparity, validateDisparity, copy_of(IN(disparity), dst), IN(cost), 0, 64, 1)
