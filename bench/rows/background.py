from typing import Any

from row import Row
from scene import Scene

#: So slow that the result stays the same however often a row is called. The work is that of any steady rate.
RATE = 1e-6


def foreground(cv: Any, s: Scene, factory: str) -> Any:
    def make() -> Any:
        subtractor = getattr(cv, factory)()
        for frame in [s.bgr, s.bgr_again] * 5:
            subtractor.apply(frame)
        return subtractor

    return s.once(factory, make).apply(s.visited, None, RATE)


ROWS = [
    Row("video/MOG2", lambda cv, s: foreground(cv, s, "createBackgroundSubtractorMOG2"), outliers=0.001),
    Row("video/KNN", lambda cv, s: foreground(cv, s, "createBackgroundSubtractorKNN"), outliers=0.03),
]
