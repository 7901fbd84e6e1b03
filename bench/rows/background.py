from typing import Any

from row import Row
from scene import Scene

#: So slow that the result stays the same however often a row is called. The work is that of any steady rate.
RATE = 1e-6


def trained(cv: Any, s: Scene, kind: str, second: str = "bgr_again") -> Any:
    def make() -> Any:
        subtractor = getattr(cv, f"createBackgroundSubtractor{kind}")()
        for frame in [s.bgr, getattr(s, second)] * 5:
            subtractor.apply(frame)
        return subtractor

    return s.once(f"{kind} {second}", make)


ROWS = [
    Row("video/MOG2", lambda cv, s: trained(cv, s, "MOG2").apply(s.visited, None, RATE), outliers=0.001),
    Row("video/KNN", lambda cv, s: trained(cv, s, "KNN").apply(s.visited, None, RATE), outliers=0.03, on_large=False),
    Row(
        "more/MOG2 background",
        lambda cv, s: trained(cv, s, "MOG2").getBackgroundImage(s.new(cv)),
        tolerance=1,
        on_umat=False,
    ),
    # KNN shows one of its samples, drawn at random, so only a still scene has one answer.
    Row(
        "more/KNN background",
        lambda cv, s: trained(cv, s, "KNN", "bgr").getBackgroundImage(s.new(cv)),
        on_large=False,
        on_umat=False,
    ),
]
