import cv2
from row import Row

ROWS = [
    Row("imgproc/threshold", lambda cv, s: cv.threshold(s.gray, 100, 255, cv2.THRESH_BINARY), (8, 28)),
    Row("imgproc/CLAHE", lambda cv, s: s.once("clahe", lambda: cv.createCLAHE(3.0)).apply(s.gray), (22, 110)),
    Row("more/CLAHE 16U", lambda cv, s: s.once("clahe", lambda: cv.createCLAHE(3.0)).apply(s.u16)),
]
