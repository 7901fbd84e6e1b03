"""The benchmark's rows, in cv2's spelling so that one call serves OpenCV and clvision. rows.inc has the C and C++."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from scene import Scene


@dataclass(frozen=True)
class Row:
    name: str
    call: Callable[[Any, Scene], Any]
    #: Microseconds on an H100 at 1920x1080 and at 7680x4320.
    targets: tuple[float, float] | None = None
    #: The allowed error: steps in an integer result, or a part of the greatest magnitude in a float one.
    tolerance: float = 0
    #: The same work, where cv2 has no call of that name.
    opencv: Callable[[Any, Scene], Any] | None = None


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


ROWS = [
    Row("core/add 8UC3", lambda cv, s: cv.add(s.bgr, s.bgr2), (8, 110)),
    Row(
        "core/convertTo 8U to 32F",
        lambda cv, s: cv.convertTo(s.gray, cv2.CV_32F, alpha=1 / 255),
        tolerance=1e-5,
        opencv=lambda cv, s: cv.multiply(s.gray, 1 / 255, dtype=cv2.CV_32F),
    ),
    Row("core/copyTo masked 8UC3", lambda cv, s: cv.copyTo(s.bgr, s.mask)),
    Row("imgproc/BGR2GRAY", lambda cv, s: cv.cvtColor(s.bgr, cv2.COLOR_BGR2GRAY), (8, 52)),
    Row("imgproc/threshold", lambda cv, s: cv.threshold(s.gray, 100, 255, cv2.THRESH_BINARY), (8, 28)),
    Row("imgproc/Gaussian 5 8UC1", lambda cv, s: cv.GaussianBlur(s.gray, (5, 5), 0), (8, 33)),
    Row("imgproc/Gaussian 15 8UC3", lambda cv, s: cv.GaussianBlur(s.bgr, (15, 15), 2.5), (22, 260)),
    Row("imgproc/Sobel 3", lambda cv, s: cv.Sobel(s.gray, cv2.CV_16S, 1, 0), (8, 42)),
    Row("imgproc/Canny", lambda cv, s: cv.Canny(s.gray, 60, 160), (45, 220)),
    Row("pipeline/edges from host", edges_pageable, (400, 5500)),
    Row("pipeline/edges from pinned", edges_pinned, (300, 5500), opencv=edges_pageable),
    # Types and sizes that nothing was tuned to; the benchmark runs them only when --rows names them.
    Row("more/add 32F", lambda cv, s: cv.add(s.f32, s.f32b), tolerance=1e-6),
    Row("more/add scalar 8UC3", lambda cv, s: cv.add(s.bgr, (1, 2, 3, 0))),
    Row("more/add masked 8UC3", lambda cv, s: cv.add(s.bgr, s.bgr2, mask=s.mask)),
    Row("more/BGRA2GRAY", lambda cv, s: cv.cvtColor(s.bgra, cv2.COLOR_BGRA2GRAY)),
    Row("more/Gaussian 5 8UC3", lambda cv, s: cv.GaussianBlur(s.bgr, (5, 5), 0)),
    Row("more/Gaussian 5 8UC4", lambda cv, s: cv.GaussianBlur(s.bgra, (5, 5), 0)),
    Row("more/Gaussian 5 16U", lambda cv, s: cv.GaussianBlur(s.u16, (5, 5), 0)),
    Row("more/Gaussian 5 32F", lambda cv, s: cv.GaussianBlur(s.f32, (5, 5), 0), tolerance=1e-5),
    Row("more/Gaussian 31 8UC1", lambda cv, s: cv.GaussianBlur(s.gray, (31, 31), 0)),
    Row("more/Gaussian 51 8UC1", lambda cv, s: cv.GaussianBlur(s.gray, (51, 51), 0)),
    Row("more/Sobel 5 32F", lambda cv, s: cv.Sobel(s.f32, -1, 0, 1, ksize=5), tolerance=1e-5),
    Row("more/Canny 5 L2 8UC3", lambda cv, s: cv.Canny(s.bgr, 800, 2000, apertureSize=5, L2gradient=True)),
]
