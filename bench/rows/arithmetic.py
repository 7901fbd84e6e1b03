import cv2
from row import Row

ROWS = [
    Row("core/add 8UC3", lambda cv, s: cv.add(s.bgr, s.bgr2), (8, 110)),
    Row(
        "core/convertTo 8U to 32F",
        lambda cv, s: cv.convertTo(s.gray, cv2.CV_32F, alpha=1 / 255),
        tolerance=1e-5,
        opencv=lambda cv, s: cv.multiply(s.gray, 1 / 255, dtype=cv2.CV_32F),
    ),
    Row("more/add 32F", lambda cv, s: cv.add(s.f32, s.f32b), tolerance=1e-6),
    Row("more/add scalar 8UC3", lambda cv, s: cv.add(s.bgr, (1, 2, 3, 0))),
    Row("more/add masked 8UC3", lambda cv, s: cv.add(s.bgr, s.bgr2, mask=s.mask)),
]
