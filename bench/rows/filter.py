import cv2
import numpy as np
from row import Row

K15 = np.random.default_rng(11).random((15, 15), np.float32) / 112

ROWS = [
    Row("imgproc/Gaussian 5 8UC1", lambda cv, s: cv.GaussianBlur(s.gray, (5, 5), 0), (8, 33)),
    Row("imgproc/Gaussian 15 8UC3", lambda cv, s: cv.GaussianBlur(s.bgr, (15, 15), 2.5), (22, 260)),
    Row("imgproc/Sobel 3", lambda cv, s: cv.Sobel(s.gray, cv2.CV_16S, 1, 0), (8, 42)),
    Row("imgproc/box 21 8UC1", lambda cv, s: cv.blur(s.gray, (21, 21)), (11, 70)),
    Row("imgproc/filter2D 5 8UC3", lambda cv, s: cv.filter2D(s.bgr, -1, s.host.k5), (17, 200), tolerance=1),
    Row("imgproc/Laplacian 5", lambda cv, s: cv.Laplacian(s.gray, cv2.CV_16S, ksize=5), (9, 55)),
    Row("imgproc/median 3", lambda cv, s: cv.medianBlur(s.gray, 3), (8, 45)),
    Row("imgproc/median 5", lambda cv, s: cv.medianBlur(s.gray, 5), (16, 190)),
    Row("imgproc/median 11", lambda cv, s: cv.medianBlur(s.gray, 11), (120, 1700)),
    Row("imgproc/bilateral 9 8UC3", lambda cv, s: cv.bilateralFilter(s.bgr, 9, 50, 5), (80, 1000), tolerance=1),
    Row("more/box 3 8UC1", lambda cv, s: cv.blur(s.gray, (3, 3))),
    Row("more/box 5 8UC1", lambda cv, s: cv.blur(s.gray, (5, 5))),
    Row("more/box 101 8UC1", lambda cv, s: cv.blur(s.gray, (101, 101))),
    Row("more/box 5 8UC3", lambda cv, s: cv.blur(s.bgr, (5, 5))),
    Row("more/box 21 8UC3", lambda cv, s: cv.blur(s.bgr, (21, 21))),
    Row("more/box 21 32F", lambda cv, s: cv.blur(s.f32, (21, 21)), tolerance=1e-5),
    Row("more/filter2D 5 32F", lambda cv, s: cv.filter2D(s.f32, -1, s.host.k5), tolerance=1e-5),
    Row("more/filter2D 15 8UC1", lambda cv, s: cv.filter2D(s.gray, -1, K15), tolerance=1),
    Row("more/Laplacian 1", lambda cv, s: cv.Laplacian(s.gray, cv2.CV_16S)),
    Row("more/spatialGradient", lambda cv, s: cv.spatialGradient(s.gray)),
    Row("more/median 3 8UC3", lambda cv, s: cv.medianBlur(s.bgr, 3)),
    Row("more/median 5 32F", lambda cv, s: cv.medianBlur(s.f32, 5)),
    Row("more/median 7", lambda cv, s: cv.medianBlur(s.gray, 7)),
    Row("more/median 31", lambda cv, s: cv.medianBlur(s.gray, 31)),
    Row("more/bilateral 5 32F", lambda cv, s: cv.bilateralFilter(s.f32, 5, 0.2, 3), tolerance=1e-4),
    Row("more/adaptiveThreshold 21", lambda cv, s: cv.adaptiveThreshold(s.gray, 255, 0, 0, 21, 2)),
    Row("more/Gaussian 5 8UC3", lambda cv, s: cv.GaussianBlur(s.bgr, (5, 5), 0)),
    Row("more/Gaussian 5 8UC4", lambda cv, s: cv.GaussianBlur(s.bgra, (5, 5), 0)),
    Row("more/Gaussian 5 16U", lambda cv, s: cv.GaussianBlur(s.u16, (5, 5), 0)),
    Row("more/Gaussian 5 32F", lambda cv, s: cv.GaussianBlur(s.f32, (5, 5), 0), tolerance=1e-5),
    Row("more/Gaussian 31 8UC1", lambda cv, s: cv.GaussianBlur(s.gray, (31, 31), 0)),
    Row("more/Gaussian 51 8UC1", lambda cv, s: cv.GaussianBlur(s.gray, (51, 51), 0)),
    Row("more/Sobel 5 32F", lambda cv, s: cv.Sobel(s.f32, -1, 0, 1, ksize=5), tolerance=1e-5),
]
