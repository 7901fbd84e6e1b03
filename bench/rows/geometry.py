from typing import Any

import cv2
import numpy as np
from row import Row
from scene import Scene

AFFINE = cv2.getRotationMatrix2D((300, 200), 7, 1.05)
HOMOGRAPHY = np.array([[1.02, 0.03, -9], [0.01, 0.98, 6], [4e-6, 6e-6, 1]])
FILLED = cv2.INTER_LINEAR | cv2.WARP_FILL_OUTLIERS


def resize_row(name: str, source: str, part: tuple[int, int], interpolation: int, **judged: Any) -> Row:
    def call(cv: Any, s: Scene) -> Any:
        size = tuple(side * part[0] // part[1] for side in s.size)
        return cv.resize(getattr(s, source), size, interpolation=interpolation)

    return Row(name, call, **judged)


def affine_row(name: str, source: str, flags: int, **judged: Any) -> Row:
    return Row(name, lambda cv, s: cv.warpAffine(getattr(s, source), AFFINE, s.size, flags=flags), **judged)


def undistortion_maps(cv: Any, s: Scene) -> Any:
    camera = s.host.camera
    return cv.initUndistortRectifyMap(camera, s.host.distortion, None, camera, s.size, cv2.CV_32FC1, s.new(cv))


def polar_row(name: str, flags: int, outliers: float) -> Row:
    def call(cv: Any, s: Scene) -> Any:
        return cv.warpPolar(s.bgr, s.size, (s.size[0] / 2, s.size[1] / 2), s.size[1] / 2, flags | FILLED)

    return Row(name, call, tolerance=1, outliers=outliers)


ROWS = [
    resize_row("imgproc/resize linear 8UC3", "bgr", (2, 3), cv2.INTER_LINEAR, targets=(8, 58)),
    resize_row("imgproc/resize area 8UC3", "bgr", (3, 10), cv2.INTER_AREA, targets=(12, 55), tolerance=1),
    affine_row("imgproc/warpAffine 8UC3", "bgr", cv2.INTER_LINEAR, targets=(11, 110)),
    Row(
        "imgproc/warpPerspective 8UC3",
        lambda cv, s: cv.warpPerspective(s.bgr, HOMOGRAPHY, s.size),
        (13, 140),
        outliers=1e-3,
    ),
    Row("imgproc/remap 8UC3", lambda cv, s: cv.remap(s.bgr, s.mapx, s.mapy, cv2.INTER_LINEAR), (14, 185)),
    resize_row("more/resize linear 8UC1", "gray", (2, 3), cv2.INTER_LINEAR),
    resize_row("more/resize linear 8UC4", "bgra", (2, 3), cv2.INTER_LINEAR),
    resize_row("more/resize linear 32F", "f32", (2, 3), cv2.INTER_LINEAR, tolerance=1e-5),
    resize_row("more/resize up 8UC3", "bgr", (3, 2), cv2.INTER_LINEAR),
    resize_row("more/resize half 8UC3", "bgr", (1, 2), cv2.INTER_LINEAR, tolerance=1),
    resize_row("more/resize nearest 8UC3", "bgr", (2, 3), cv2.INTER_NEAREST),
    resize_row("more/resize cubic 8UC3", "bgr", (3, 2), cv2.INTER_CUBIC, tolerance=1),
    resize_row("more/resize Lanczos 8UC3", "bgr", (2, 3), cv2.INTER_LANCZOS4),
    resize_row("more/resize thumbnail 8UC3", "bgr", (2, 25), cv2.INTER_AREA, tolerance=1),
    affine_row("more/warpAffine 8UC1", "gray", cv2.INTER_LINEAR),
    affine_row("more/warpAffine 32F", "f32", cv2.INTER_LINEAR, tolerance=1e-5),
    affine_row("more/warpAffine nearest 8UC3", "bgr", cv2.INTER_NEAREST),
    affine_row("more/warpAffine cubic 8UC3", "bgr", cv2.INTER_CUBIC, tolerance=1),
    polar_row("more/warpPolar 8UC3", 0, 1e-3),
    polar_row("more/warpPolar log inverse 8UC3", cv2.WARP_POLAR_LOG | cv2.WARP_INVERSE_MAP, 0.01),
    Row(
        "more/linearPolar 8UC3", lambda cv, s: cv.linearPolar(s.bgr, (99, 99), 999, FILLED), tolerance=1, outliers=1e-3
    ),
    Row("more/logPolar 8UC3", lambda cv, s: cv.logPolar(s.bgr, (99, 99), 300, FILLED), tolerance=1, outliers=1e-3),
    Row("more/undistort 8UC3", lambda cv, s: cv.undistort(s.bgr, s.host.camera, s.host.distortion), outliers=1e-3),
    Row("more/initUndistortRectifyMap", undistortion_maps, tolerance=2e-7),
    Row("more/convertMaps", lambda cv, s: cv.convertMaps(s.mapx, s.mapy, cv2.CV_16SC2)),
]
