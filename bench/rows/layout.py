from row import Row

ROWS = [
    Row("core/copyTo masked 8UC3", lambda cv, s: cv.copyTo(s.bgr, s.mask)),
]
