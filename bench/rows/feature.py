from row import Row

ROWS = [
    Row("imgproc/Canny", lambda cv, s: cv.Canny(s.gray, 60, 160), (45, 220)),
    Row("more/Canny 5 L2 8UC3", lambda cv, s: cv.Canny(s.bgr, 800, 2000, apertureSize=5, L2gradient=True)),
]
