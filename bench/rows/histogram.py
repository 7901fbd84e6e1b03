import cv2
from row import Row

ROWS = [
    Row("imgproc/threshold", lambda cv, s: cv.threshold(s.gray, 100, 255, cv2.THRESH_BINARY), (8, 28)),
]
