// The native form of each row of workloads.py: ROW(name, the C call, the C++ call).
// IN(name) is an input of the scene, and dst a fresh, empty matrix.
ROW("core/add 8UC3", clv_add(IN(bgr), IN(bgr2), dst, NULL, -1), add(IN(bgr), IN(bgr2), dst))
ROW("core/convertTo 8U to 32F", clv_convert_to(IN(gray), dst, CLV_32F, 1 / 255.0, 0), IN(gray).convertTo(dst, CV_32F, 1 / 255.0))
ROW("core/copyTo masked 8UC3", clv_copy_to(IN(bgr), dst, IN(mask)), IN(bgr).copyTo(dst, IN(mask)))
ROW("imgproc/BGR2GRAY", clv_cvt_color(IN(bgr), dst, CLV_COLOR_BGR2GRAY, 0), cvtColor(IN(bgr), dst, COLOR_BGR2GRAY))
ROW("imgproc/threshold", clv_threshold(IN(gray), dst, 100, 255, CLV_THRESH_BINARY, NULL), threshold(IN(gray), dst, 100, 255, THRESH_BINARY))
ROW("imgproc/Gaussian 5 8UC1", clv_gaussian_blur(IN(gray), dst, SIZE(5, 5), 0, 0, CLV_BORDER_DEFAULT), GaussianBlur(IN(gray), dst, {5, 5}, 0))
ROW("imgproc/Gaussian 15 8UC3", clv_gaussian_blur(IN(bgr), dst, SIZE(15, 15), 2.5, 0, CLV_BORDER_DEFAULT), GaussianBlur(IN(bgr), dst, {15, 15}, 2.5))
ROW("imgproc/Sobel 3", clv_sobel(IN(gray), dst, CLV_16S, 1, 0, 3, 1, 0, CLV_BORDER_DEFAULT), Sobel(IN(gray), dst, CV_16S, 1, 0))
ROW("imgproc/Canny", clv_canny(IN(gray), dst, 60, 160, 3, false), Canny(IN(gray), dst, 60, 160))
