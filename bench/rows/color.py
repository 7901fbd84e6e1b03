import cv2
from row import Row

ROWS = [
    Row("imgproc/BGR2GRAY", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_BGR2GRAY), (8, 52)),
    Row("more/BGRA2GRAY", lambda cv, s: cv.cvtColor(s.bgra, cv2.COLOR_BGRA2GRAY)),
]
