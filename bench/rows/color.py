import cv2
from row import Row

ROWS = [
    Row("imgproc/BGR2GRAY", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_BGR2GRAY), (8, 52)),
    Row("imgproc/BGR2HSV", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_BGR2HSV), (9, 85)),
    Row("imgproc/NV12 to BGR", lambda cv, s: cv.cvtColor(s.nv12, cv2.COLOR_YUV2BGR_NV12), (8, 62)),
    Row("more/BGRA2GRAY", lambda cv, s: cv.cvtColor(s.bgra, cv2.COLOR_BGRA2GRAY)),
    Row("more/color BGR2RGB", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_BGR2RGB)),
    Row("more/color GRAY2BGR", lambda cv, s: cv.cvtColor(s.gray, cv2.COLOR_GRAY2BGR)),
    Row("more/color BGR2YCrCb", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_BGR2YCrCb)),
    Row("more/color HSV2BGR", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_HSV2BGR), tolerance=1),
    Row("more/color BGR2Lab", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_BGR2Lab)),
    Row("more/color Lab2BGR", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_Lab2BGR)),
    Row("more/color BGR2Luv", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_BGR2Luv), tolerance=1),
    Row("more/color I420 to BGR", lambda cv, s: cv.cvtColor(s.nv12, cv2.COLOR_YUV2BGR_I420)),
    Row("more/color Bayer", lambda cv, s: cv.cvtColor(s.gray, cv2.COLOR_BayerBG2BGR), tolerance=1),
    Row("more/color Bayer VNG", lambda cv, s: cv.cvtColor(s.gray, cv2.COLOR_BayerBG2BGR_VNG), tolerance=1),
    Row("more/demosaicing", lambda cv, s: cv.demosaicing(s.gray, cv2.COLOR_BayerBG2GRAY), tolerance=1),
    Row("more/cvtColorTwoPlane", lambda cv, s: cv.cvtColorTwoPlane(s.luma, s.chroma, cv2.COLOR_YUV2BGR_NV12)),
]
