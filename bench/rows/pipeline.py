from typing import Any

import cv2
import numpy as np
from row import Row
from scene import Scene


def edges_from_host(cv: Any, s: Scene, pixels: Any, out: Any = None) -> Any:
    gray = cv.cvtColor(s.place(pixels) if s.place else pixels, cv2.COLOR_BGR2GRAY)
    edges = cv.Canny(cv.GaussianBlur(gray, (5, 5), 0), 60, 160)
    return edges if isinstance(edges, np.ndarray) else edges.get() if out is None else edges.get(out)


def edges_pageable(cv: Any, s: Scene) -> Any:
    return edges_from_host(cv, s, s.host.bgr)


def edges_pinned(cv: Any, s: Scene) -> Any:
    def pin(pixels: Any) -> Any:
        copy = cv.pinned(pixels.shape, pixels.dtype)
        copy[...] = pixels
        return copy

    return edges_from_host(cv, s, *s.once("pinned", lambda: (pin(s.host.bgr), pin(s.host.gray))))


def motion_mask(cv: Any, s: Scene) -> Any:
    smooth = cv.GaussianBlur(cv.cvtColor(s.bgr, cv2.COLOR_BGR2GRAY), (5, 5), 0)
    moved = cv.threshold(cv.absdiff(smooth, s.gray2), 25, 255, cv2.THRESH_BINARY)[1]
    return cv.countNonZero(cv.dilate(moved, s.once("square", lambda: np.ones((5, 5), np.uint8))))


ROWS = [
    Row("pipeline/edges from host", edges_pageable, (400, 5500)),
    Row("pipeline/edges from pinned", edges_pinned, (300, 5500), opencv=edges_pageable),
    Row("pipeline/motion mask", motion_mask, (45, 160)),
]
