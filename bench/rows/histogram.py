import cv2
from row import Row

ROWS = [
    Row("imgproc/threshold", lambda cv, s: cv.threshold(s.gray, 100, 255, cv2.THRESH_BINARY), (8, 28)),
    Row("imgproc/CLAHE", lambda cv, s: s.once("clahe", lambda: cv.createCLAHE(3.0)).apply(s.gray), (22, 110)),
    Row("more/CLAHE 16U", lambda cv, s: s.once("clahe", lambda: cv.createCLAHE(3.0)).apply(s.u16)),
    Row("imgproc/threshold Otsu", lambda cv, s: cv.threshold(s.gray, 0, 255, cv2.THRESH_OTSU), (30, 65)),
    Row("imgproc/integral", lambda cv, s: cv.integral(s.gray), (20, 110)),
    Row("imgproc/equalizeHist", lambda cv, s: cv.equalizeHist(s.gray), (18, 50)),
    Row("more/calcHist", lambda cv, s: cv.calcHist([s.gray], [0], None, [256], [0, 256])),
    Row("more/calcHist flat", lambda cv, s: cv.calcHist([s.flat], [0], None, [256], [0, 256])),
    Row("more/calcHist 32F", lambda cv, s: cv.calcHist([s.f32], [0], None, [100], [0, 1])),
    Row("more/calcHist 2-D", lambda cv, s: cv.calcHist([s.bgr], [0, 1], None, [30, 32], [0, 256] * 2)),
    Row("more/calcHist 65536", lambda cv, s: cv.calcHist([s.gray, s.gray2], [0, 1], None, [256] * 2, [0, 256] * 2)),
    Row("more/calcHist 65536 flat", lambda cv, s: cv.calcHist([s.flat] * 2, [0, 1], None, [256] * 2, [0, 256] * 2)),
    Row("more/calcBackProject", lambda cv, s: cv.calcBackProject([s.bgr], [0, 1], s.hist, [0, 256] * 2, 0.01)),
    Row("more/threshold Otsu 16U", lambda cv, s: cv.threshold(s.u16, 0, 255, cv2.THRESH_OTSU)),
    Row("more/integral 8UC3", lambda cv, s: cv.integral(s.bgr)),
    Row("more/integral 32F", lambda cv, s: cv.integral(s.f32), tolerance=1e-5),
    Row("more/integral tilted", lambda cv, s: cv.integral3(s.gray)),
    Row("more/integral squares", lambda cv, s: cv.integral2(s.gray)),
    Row(
        "more/thresholdWithMask",
        lambda cv, s: cv.thresholdWithMask(s.gray, s.copy(cv, "gray2"), s.mask, 100, 255, cv2.THRESH_BINARY),
    ),
    Row(
        "more/thresholdOnDevice Otsu",
        lambda cv, s: cv.thresholdOnDevice(s.gray, 0, 255, cv2.THRESH_OTSU),
        opencv=lambda cv, s: cv.threshold(s.gray, 0, 255, cv2.THRESH_OTSU),
    ),
]
