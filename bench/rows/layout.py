from typing import Any

import cv2
from row import Row
from scene import Scene

ISOLATED_REFLECT = cv2.BORDER_REFLECT | cv2.BORDER_ISOLATED


def numpy_fill(cv: Any, s: Scene) -> Any:
    """cv2 has no setTo: its users fill the array."""
    image = s.copy(cv, "gray")
    image.fill(7)
    return image


ROWS = [
    Row("core/copyTo masked 8UC3", lambda cv, s: cv.copyTo(s.bgr, s.mask)),
    Row("core/flip 8UC3", lambda cv, s: cv.flip(s.bgr, 1), (8, 80)),
    Row("core/transpose 8UC1", lambda cv, s: cv.transpose(s.gray), (8, 32)),
    Row("more/flip 8UC4", lambda cv, s: cv.flip(s.bgra, -1)),
    Row("more/rotate 8UC3", lambda cv, s: cv.rotate(s.bgr, cv2.ROTATE_90_CLOCKWISE)),
    Row("more/transpose 32F", lambda cv, s: cv.transpose(s.f32)),
    Row("more/split 8UC3", lambda cv, s: cv.split(s.bgr)),
    Row("more/merge 8UC3", lambda cv, s: cv.merge([s.gray, s.gray2, s.mask])),
    Row("more/extractChannel 8UC3", lambda cv, s: cv.extractChannel(s.bgr, 1)),
    Row("more/copyMakeBorder 8UC3", lambda cv, s: cv.copyMakeBorder(s.bgr, 7, 7, 7, 7, ISOLATED_REFLECT)),
    Row("more/letterbox 8UC3", lambda cv, s: cv.copyMakeBorder(s.bgr, 420, 420, 0, 0, cv2.BORDER_ISOLATED)),
    Row("more/hconcat 8UC1", lambda cv, s: cv.hconcat([s.gray, s.gray2])),
    Row("more/vconcat 8UC1", lambda cv, s: cv.vconcat([s.gray, s.gray2])),
    Row("more/repeat 8UC1", lambda cv, s: cv.repeat(s.gray, 1, 2)),
    Row("more/insertChannel 8UC3", lambda cv, s: cv.insertChannel(s.gray2, s.copy(cv, "bgr"), 1)),
    Row("more/mixChannels 8UC3", lambda cv, s: cv.mixChannels([s.bgr], [s.copy(cv, "bgr2")], [0, 2, 1, 0])),
    Row("more/setIdentity 8UC1", lambda cv, s: cv.setIdentity(s.copy(cv, "gray"), 1)),
    Row("more/setTo 8UC1", lambda cv, s: cv.setTo(s.copy(cv, "gray"), 7), opencv=numpy_fill, on_umat=False),
]
