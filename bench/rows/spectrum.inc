ROW("core/dft 32F", clv_dft(IN(f32), dst, CLV_DFT_COMPLEX_OUTPUT, 0), dft(IN(f32), dst, DFT_COMPLEX_OUTPUT))
ROW("imgproc/matchTemplate 32", clv_match_template(IN(gray), IN(templ), dst, CLV_TM_CCOEFF_NORMED, NULL), matchTemplate(IN(gray), IN(templ), dst, TM_CCOEFF_NORMED))
