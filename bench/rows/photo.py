import cv2
from row import Row

ROWS = [
    Row("photo/NL-means", lambda cv, s: cv.fastNlMeansDenoising(s.gray, None, 10), (1500, 22000)),
    Row("more/NL-means patch 21", lambda cv, s: cv.fastNlMeansDenoising(s.gray, None, 10, 21), on_large=False),
    Row("more/NL-means search 11", lambda cv, s: cv.fastNlMeansDenoising(s.gray, None, 10, 5, 11)),
    Row("more/NL-means colored", lambda cv, s: cv.fastNlMeansDenoisingColored(s.bgr, None, 10, 10), on_large=False),
    Row(
        "more/NL-means 16U", lambda cv, s: cv.fastNlMeansDenoising(s.u16, [2500], normType=cv2.NORM_L1), on_large=False
    ),
]
