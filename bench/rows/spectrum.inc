CALL_ROW("core/dft 32F", clv_dft, dft, IN(f32), dst, CLV_DFT_COMPLEX_OUTPUT, 0)
CALL_ROW("imgproc/matchTemplate 32", clv_match_template, matchTemplate, IN(gray), IN(templ), dst, CLV_TM_CCOEFF_NORMED, NONE)
CALL_ROW("more/idft packed", clv_idft, idft, IN(f32), dst, 0, 0)
CALL_ROW("more/mulSpectrums", clv_mul_spectrums, mulSpectrums, IN(f32), IN(f32b), dst, 0, false)
CALL_ROW("more/createHanningWindow", clv_create_hanning_window, createHanningWindow, dst, SIZE(w, h), TYPE(CLV_32F, 1))
ROW("more/phaseCorrelate",
    clv_phase_correlate(IN(f32), IN(f32_moved), NONE, numbers + 2, (clv_point2d *)keep_numbers(3)),
    ({ Point2d shift = phaseCorrelate(IN(f32), IN(f32_moved), NONE, keep_numbers(3) + 2); numbers[0] = shift.x, numbers[1] = shift.y; }))
