import cv2
import numpy as np
from row import Row

K31 = np.random.default_rng(12).random((31, 31), np.float32) / 480
K101 = np.random.default_rng(13).random((101, 101), np.float32) / 5100
NORMED = cv2.TM_CCOEFF_NORMED

ROWS = [
    Row("core/dft 32F", lambda cv, s: cv.dft(s.f32, flags=cv2.DFT_COMPLEX_OUTPUT), (41, 600), tolerance=1e-5),
    Row("imgproc/matchTemplate 32", lambda cv, s: cv.matchTemplate(s.gray, s.templ, NORMED), (110, 1300), 1e-3),
    Row("more/dft packed", lambda cv, s: cv.dft(s.f32), tolerance=1e-5),
    Row("more/dft rows", lambda cv, s: cv.dft(s.f32, flags=cv2.DFT_ROWS), tolerance=1e-5),
    Row("more/dft complex", lambda cv, s: cv.dft(s.complex), tolerance=1e-5),
    Row("more/dft 64F", lambda cv, s: cv.dft(s.f64), tolerance=1e-12),
    Row("more/idft packed", lambda cv, s: cv.idft(s.f32), tolerance=1e-5),
    Row("more/mulSpectrums", lambda cv, s: cv.mulSpectrums(s.f32, s.f32b, 0), tolerance=1e-5),
    Row("more/phaseCorrelate", lambda cv, s: cv.phaseCorrelate(s.f32, s.f32_moved), tolerance=1e-3),
    Row("more/filter2D 31 8UC1", lambda cv, s: cv.filter2D(s.gray, -1, K31), tolerance=1),
    Row("more/filter2D 101 8UC3", lambda cv, s: cv.filter2D(s.bgr, -1, K101), tolerance=1),
    Row("more/matchTemplate 8", lambda cv, s: cv.matchTemplate(s.gray, s.templ8, cv2.TM_SQDIFF), tolerance=1e-5),
    Row(
        "more/matchTemplate 128 8UC3",
        lambda cv, s: cv.matchTemplate(s.bgr, s.templ_bgr, NORMED),
        tolerance=1e-3,
        on_large=False,
    ),
    Row("more/matchTemplate 32 32F", lambda cv, s: cv.matchTemplate(s.f32, s.templ_f32, NORMED), tolerance=1e-3),
    Row(
        "more/matchTemplate 32 masked",
        lambda cv, s: cv.matchTemplate(s.gray, s.templ, cv2.TM_CCORR_NORMED, mask=s.templ_mask),
        tolerance=1e-3,
    ),
    Row(
        "more/createHanningWindow", lambda cv, s: cv.createHanningWindow(s.size, cv2.CV_32F, s.new(cv)), tolerance=1e-5
    ),
]
