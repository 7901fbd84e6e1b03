from typing import Any

import cv2
from row import Row
from scene import Scene


def in_field_order(result: Any) -> Any:
    return list(result.values()) if isinstance(result, dict) else result


def summed_products(cv: Any, s: Scene) -> Any:
    """cv2 has no dot."""
    return cv.sumElems(cv.multiply(s.f32, s.f32b))[0]


def on_device(operator: str, label: str, *inputs: str, tolerance: float = 0, opencv: str = "") -> Row:
    """The form that leaves its numbers on the device, against OpenCV's, which returns them."""

    def caller(function: str) -> Any:
        return lambda cv, s: getattr(cv, function)(*[getattr(s, name) for name in inputs])

    name = f"more/{operator}OnDevice {label}".rstrip()
    ours, theirs = caller(f"{operator}OnDevice"), caller(opencv or operator)
    return Row(name, ours, tolerance=tolerance, opencv=theirs, as_array=in_field_order)


ROWS = [
    Row("core/sum 8UC3", lambda cv, s: cv.sumElems(s.bgr), (22, 55)),
    Row("core/meanStdDev 8UC1", lambda cv, s: cv.meanStdDev(s.gray), (20, 35), 1e-6),
    Row("core/minMaxLoc 32F", lambda cv, s: cv.minMaxLoc(s.f32), (20, 65)),
    Row("core/reduce rows 8UC1", lambda cv, s: cv.reduce(s.gray, 0, cv2.REDUCE_SUM, dtype=cv2.CV_32S), (11, 25)),
    Row(
        "core/normalize 32F", lambda cv, s: cv.normalize(s.f32, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U), (16, 115), 1
    ),
    Row("imgproc/moments", lambda cv, s: cv.moments(s.gray), (25, 45), 1e-6, as_array=in_field_order),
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
    Row("more/hasNonZero", lambda cv, s: cv.hasNonZero(s.mask), as_array=float),
    Row("more/PSNR 8UC3", lambda cv, s: cv.PSNR(s.bgr, s.bgr2), tolerance=1e-6),
    Row("more/dot 32F", lambda cv, s: cv.dot(s.f32, s.f32b), tolerance=1e-5, opencv=summed_products),
    Row("more/minMaxIdx 8UC1", lambda cv, s: cv.minMaxIdx(s.gray)[:2], opencv=lambda cv, s: cv.minMaxLoc(s.gray)[:2]),
    on_device("sum", "8UC3", "bgr", opencv="sumElems"),
    on_device("mean", "8UC3", "bgr", tolerance=1e-6),
    on_device("countNonZero", "", "mask"),
    on_device("minMaxLoc", "32F", "f32"),
    on_device("moments", "", "gray", tolerance=1e-6),
    on_device("norm", "8UC3", "bgr", tolerance=1e-6),
    on_device("normDiff", "8UC3", "bgr", "bgr2", tolerance=1e-6, opencv="norm"),
    on_device("PSNR", "8UC3", "bgr", "bgr2", tolerance=1e-6),
    Row("more/dotOnDevice 32F", lambda cv, s: cv.dotOnDevice(s.f32, s.f32b), tolerance=1e-5, opencv=summed_products),
]
