from typing import Any

from row import Row
from scene import Scene


def four_reductions(cv: Any, s: Scene) -> Any:
    return cv.pyrDown(cv.pyrDown(cv.pyrDown(cv.pyrDown(s.gray))))


ROWS = [
    Row("imgproc/pyrDown 8UC3", lambda cv, s: cv.pyrDown(s.bgr), (8, 55)),
    Row("imgproc/pyrUp 8UC1", lambda cv, s: cv.pyrUp(s.gray), (8, 70)),
    Row("more/pyrDown 8UC1", lambda cv, s: cv.pyrDown(s.gray)),
    Row("more/pyrDown 32F", lambda cv, s: cv.pyrDown(s.f32), tolerance=1e-5),
    Row("more/pyrUp 8UC3", lambda cv, s: cv.pyrUp(s.bgr)),
    Row("more/buildPyramid 4", lambda cv, s: cv.buildPyramid(s.gray, 4), opencv=four_reductions),
]
