import itertools
from collections.abc import Callable
from functools import partial
from typing import Any

import cv2
import numpy as np
from row import Row
from scene import Scene

SQUARE = np.ones((5, 5), np.uint8)
STREAMS = 3


def edges(cv: Any, bgr: Any) -> Any:
    return cv.Canny(cv.GaussianBlur(cv.cvtColor(bgr, cv2.COLOR_BGR2GRAY), (5, 5), 0), 60, 160)


def edges_from_host(cv: Any, s: Scene, pixels: Any, out: Any = None) -> Any:
    found = edges(cv, s.place(pixels) if s.place else pixels)
    return found if isinstance(found, np.ndarray) else found.get() if out is None else found.get(out)


def edges_pageable(cv: Any, s: Scene) -> Any:
    return edges_from_host(cv, s, s.host.bgr)


def pinned_images(cv: Any, s: Scene) -> tuple[Any, Any]:
    frame = cv.pinned(s.host.bgr.shape)
    frame[...] = s.host.bgr
    return frame, cv.pinned(frame.shape[:2])


def edges_pinned(cv: Any, s: Scene) -> Any:
    return edges_from_host(cv, s, *s.once("pinned", lambda: pinned_images(cv, s)))


def edges_streamed(cv: Any, s: Scene) -> Any:
    """One frame of a loop with several in flight. A stream's last frame is waited for before its images are reused."""
    lanes = s.once("lanes", lambda: itertools.cycle([(cv.ocl.Stream(), *pinned_images(cv, s)) for _ in range(STREAMS)]))
    stream, frame, out = next(lanes)
    stream.finish()
    with stream:
        return stream, stream.download(recorded(cv, s, edges)(stream.upload(frame)), out)


def when_finished(result: Any) -> Any:
    return result[0].finish() or result[1] if isinstance(result, tuple) else result


def motion_mask(cv: Any, bgr: Any, background: Any) -> Any:
    smooth = cv.GaussianBlur(cv.cvtColor(bgr, cv2.COLOR_BGR2GRAY), (5, 5), 0)
    moved = cv.threshold(cv.absdiff(smooth, background), 25, 255, cv2.THRESH_BINARY)[1]
    return cv.countNonZero(cv.dilate(moved, SQUARE))


def six_formulas(cv: Any, first: Any, second: Any) -> Any:
    change = cv.absdiff(cv.addWeighted(first, 0.7, second, 0.3, 0), second)
    lifted = cv.threshold(cv.add(change, (10, 10, 10, 10)), 10, 255, cv2.THRESH_TOZERO)[1]
    return cv.subtract(cv.max(lifted, first), second)


def recorded(cv: Any, s: Scene, function: Callable[..., Any]) -> Any:
    """The function as a pipeline, where the library has those."""
    return s.once(function.__name__, lambda: getattr(cv, "Pipeline", lambda it: it)(partial(function, cv)))


ROWS = [
    Row("pipeline/edges from host", edges_pageable, (400, 5500)),
    Row("pipeline/edges from pinned", edges_pinned, (300, 5500), opencv=edges_pageable),
    Row("pipeline/edges streamed", edges_streamed, (167,), opencv=edges_pageable, as_array=when_finished),
    Row("pipeline/motion mask", lambda cv, s: motion_mask(cv, s.bgr, s.gray2), (45, 160)),
    Row("pipeline/motion mask recorded", lambda cv, s: recorded(cv, s, motion_mask)(s.bgr, s.gray2), (28, 100)),
    Row("more/six formulas", lambda cv, s: six_formulas(cv, s.bgr, s.bgr2)),
    Row("more/six formulas recorded", lambda cv, s: recorded(cv, s, six_formulas)(s.bgr, s.bgr2)),
    Row("more/six formulas 32F", lambda cv, s: six_formulas(cv, s.f32, s.f32b), tolerance=1e-6),
    Row("more/six formulas 32F recorded", lambda cv, s: recorded(cv, s, six_formulas)(s.f32, s.f32b), tolerance=1e-6),
]
