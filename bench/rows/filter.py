import cv2
from row import Row

ROWS = [
    Row("imgproc/Gaussian 5 8UC1", lambda cv, s: cv.GaussianBlur(s.gray, (5, 5), 0), (8, 33)),
    Row("imgproc/Gaussian 15 8UC3", lambda cv, s: cv.GaussianBlur(s.bgr, (15, 15), 2.5), (22, 260)),
    Row("imgproc/Sobel 3", lambda cv, s: cv.Sobel(s.gray, cv2.CV_16S, 1, 0), (8, 42)),
    Row("more/Gaussian 5 8UC3", lambda cv, s: cv.GaussianBlur(s.bgr, (5, 5), 0)),
    Row("more/Gaussian 5 8UC4", lambda cv, s: cv.GaussianBlur(s.bgra, (5, 5), 0)),
    Row("more/Gaussian 5 16U", lambda cv, s: cv.GaussianBlur(s.u16, (5, 5), 0)),
    Row("more/Gaussian 5 32F", lambda cv, s: cv.GaussianBlur(s.f32, (5, 5), 0), tolerance=1e-5),
    Row("more/Gaussian 31 8UC1", lambda cv, s: cv.GaussianBlur(s.gray, (31, 31), 0)),
    Row("more/Gaussian 51 8UC1", lambda cv, s: cv.GaussianBlur(s.gray, (51, 51), 0)),
    Row("more/Sobel 5 32F", lambda cv, s: cv.Sobel(s.f32, -1, 0, 1, ksize=5), tolerance=1e-5),
]
