import cv2
import numpy as np
from row import Row

SQUARE5, SQUARE101 = (np.ones((side, side), np.uint8) for side in (5, 101))
ELLIPSE5, ELLIPSE15 = (cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side)) for side in (5, 15))

ROWS = [
    Row("imgproc/erode 3", lambda cv, s: cv.erode(s.gray, s.host.square3), (8, 30)),
    Row("imgproc/dilate 15", lambda cv, s: cv.dilate(s.gray, s.host.square15), (10, 55)),
    Row("more/dilate 5", lambda cv, s: cv.dilate(s.gray, SQUARE5)),
    Row("more/dilate 101", lambda cv, s: cv.dilate(s.gray, SQUARE101)),
    Row("more/dilate 15 8UC4", lambda cv, s: cv.dilate(s.bgra, s.host.square15)),
    Row("more/dilate 15 16U", lambda cv, s: cv.dilate(s.u16, s.host.square15)),
    Row("more/dilate ellipse 5", lambda cv, s: cv.dilate(s.gray, ELLIPSE5)),
    Row("more/dilate ellipse 15", lambda cv, s: cv.dilate(s.gray, ELLIPSE15)),
    Row("more/morphologyEx gradient 3", lambda cv, s: cv.morphologyEx(s.gray, cv2.MORPH_GRADIENT, s.host.square3)),
]
