import cv2
from row import Row

ROWS = [
    Row("core/sum 8UC3", lambda cv, s: cv.sumElems(s.bgr), (22, 55)),
    Row("core/meanStdDev 8UC1", lambda cv, s: cv.meanStdDev(s.gray), (20, 35), 1e-6),
    Row("core/minMaxLoc 32F", lambda cv, s: cv.minMaxLoc(s.f32), (20, 65)),
    Row("core/reduce rows 8UC1", lambda cv, s: cv.reduce(s.gray, 0, cv2.REDUCE_SUM, dtype=cv2.CV_32S), (11, 25)),
    Row(
        "core/normalize 32F", lambda cv, s: cv.normalize(s.f32, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U), (16, 115), 1
    ),
    Row("imgproc/moments", lambda cv, s: cv.moments(s.gray), (25, 45), 1e-6),
    Row("more/sum 8UC1", lambda cv, s: cv.sumElems(s.gray)),
    Row("more/sum 32F", lambda cv, s: cv.sumElems(s.f32), tolerance=1e-5),
    Row("more/mean masked 8UC3", lambda cv, s: cv.mean(s.bgr, s.mask), tolerance=1e-6),
    Row("more/countNonZero", lambda cv, s: cv.countNonZero(s.mask)),
    Row("more/findNonZero", lambda cv, s: cv.findNonZero(s.mask)),
    Row("more/minMaxLoc 8UC1", lambda cv, s: cv.minMaxLoc(s.gray)),
    Row("more/norm L2 8UC3", lambda cv, s: cv.norm(s.bgr, s.bgr2), tolerance=1e-6),
    Row("more/norm INF 32F", lambda cv, s: cv.norm(s.f32, s.f32b, cv2.NORM_INF), tolerance=1e-6),
    Row("more/norm Hamming", lambda cv, s: cv.norm(s.gray, s.gray2, cv2.NORM_HAMMING)),
    Row("more/reduce columns 8UC1", lambda cv, s: cv.reduce(s.gray, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S)),
    Row("more/moments 32F", lambda cv, s: cv.moments(s.f32), tolerance=1e-5),
]
