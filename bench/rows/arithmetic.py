import cv2
import numpy as np
from row import Row

SEPIA = np.array([[0.131, 0.534, 0.272], [0.168, 0.686, 0.349], [0.189, 0.769, 0.393]])

ROWS = [
    Row("core/add 8UC3", lambda cv, s: cv.add(s.bgr, s.bgr2), (8, 110)),
    Row("core/absdiff 8UC1", lambda cv, s: cv.absdiff(s.gray, s.gray2), (8, 42)),
    Row("core/addWeighted 8UC3", lambda cv, s: cv.addWeighted(s.bgr, 0.3, s.bgr2, 0.7, 0), (8, 110), tolerance=1),
    Row("core/multiply 32F", lambda cv, s: cv.multiply(s.f32, s.f32b), (10, 150), tolerance=1e-6),
    Row("core/inRange 8UC3", lambda cv, s: cv.inRange(s.bgr, (20, 30, 40), (120, 200, 250)), (8, 55)),
    Row("core/LUT 8UC3", lambda cv, s: cv.LUT(s.bgr, s.lut), (8, 80)),
    Row(
        "core/convertTo 8U to 32F",
        lambda cv, s: cv.convertTo(s.gray, cv2.CV_32F, alpha=1 / 255),
        tolerance=1e-5,
        opencv=lambda cv, s: cv.multiply(s.gray, 1 / 255, dtype=cv2.CV_32F),
    ),
    Row("more/add 32F", lambda cv, s: cv.add(s.f32, s.f32b), tolerance=1e-6),
    Row("more/add scalar 8UC3", lambda cv, s: cv.add(s.bgr, (1, 2, 3, 0))),
    Row("more/add masked 8UC3", lambda cv, s: cv.add(s.bgr, s.bgr2, mask=s.mask)),
    Row("more/subtract 16U", lambda cv, s: cv.subtract(s.u16, s.gray, dtype=cv2.CV_16U)),
    Row("more/multiply 8UC3", lambda cv, s: cv.multiply(s.bgr, s.bgr2, scale=1 / 255), tolerance=1),
    Row("more/divide 8UC3", lambda cv, s: cv.divide(s.bgr, s.bgr2, scale=100), tolerance=1),
    Row("more/max 8UC1", lambda cv, s: cv.max(s.gray, s.gray2)),
    Row("more/bitwise_and masked 8UC3", lambda cv, s: cv.bitwise_and(s.bgr, s.bgr2, mask=s.mask)),
    Row("more/compare 32F", lambda cv, s: cv.compare(s.f32, s.f32b, cv2.CMP_GT)),
    Row("more/convertScaleAbs 16U", lambda cv, s: cv.convertScaleAbs(s.u16, alpha=1 / 257), tolerance=1),
    Row("more/exp 32F", lambda cv, s: cv.exp(s.f32), tolerance=1e-5),
    Row("more/log 32F", lambda cv, s: cv.log(s.f32), tolerance=1e-5),
    Row("more/sqrt 32F", lambda cv, s: cv.sqrt(s.f32), tolerance=1e-5),
    Row("more/pow 2.2 32F", lambda cv, s: cv.pow(s.f32, 2.2), tolerance=1e-5),
    Row("more/magnitude 32F", lambda cv, s: cv.magnitude(s.f32, s.f32b), tolerance=1e-5),
    Row("more/cartToPolar 32F", lambda cv, s: cv.cartToPolar(s.f32, s.f32b), tolerance=2e-4),
    Row("more/polarToCart 32F", lambda cv, s: cv.polarToCart(s.f32, s.f32b), tolerance=1e-5),
    Row("more/transform 8UC3", lambda cv, s: cv.transform(s.bgr, SEPIA), tolerance=1),
    Row("more/blendLinear 8UC3", lambda cv, s: cv.blendLinear(s.bgr, s.bgr2, s.f32, s.f32b), tolerance=1),
    Row(
        "more/accumulateWeighted 8UC1",
        # A weight of 1 leaves the same average after any number of calls.
        lambda cv, s: cv.accumulateWeighted(s.gray, s.once("average", lambda: cv.add(s.f32, s.f32)), 1),
        tolerance=1e-5,
    ),
    Row("more/convertFp16", lambda cv, s: cv.convertFp16(s.f32)),
]
