from row import Row

WINDOW, CRITERIA = (60, 40, 150, 150), (3, 10, 1)

ROWS = [
    Row("more/meanShift", lambda cv, s: cv.meanShift(s.gray, WINDOW, CRITERIA)[1]),
    Row("more/CamShift", lambda cv, s: cv.CamShift(s.gray, WINDOW, CRITERIA)[1]),
]
