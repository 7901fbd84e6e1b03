from typing import Any

from row import Row
from scene import Scene


def disparities(cv: Any, s: Scene, count: int, block: int, **settings: int) -> Any:
    def make() -> Any:
        matcher = cv.StereoBM_create(count, block)
        for name, value in settings.items():
            getattr(matcher, f"set{name}")(value)
        return matcher

    return s.once(f"bm {count} {block} {settings}", make).compute(s.left, s.right)


ROWS = [
    Row("calib3d/StereoBM 128", lambda cv, s: disparities(cv, s, 128, 15), (600, 8000)),
    Row("more/StereoBM block 5", lambda cv, s: disparities(cv, s, 128, 5)),
    Row("more/StereoBM block 51", lambda cv, s: disparities(cv, s, 128, 51)),
    Row("more/StereoBM block 151", lambda cv, s: disparities(cv, s, 128, 151)),
    Row("more/StereoBM 48", lambda cv, s: disparities(cv, s, 48, 15)),
    Row("more/StereoBM 256", lambda cv, s: disparities(cv, s, 256, 15)),
    Row("more/StereoBM left-right", lambda cv, s: disparities(cv, s, 128, 15, Disp12MaxDiff=1)),
    Row("more/StereoBM speckles", lambda cv, s: disparities(cv, s, 128, 15, SpeckleWindowSize=100, SpeckleRange=32)),
    # A map that is already clean would be less work, so each call takes a new copy.
    Row(
        "more/filterSpeckles",
        lambda cv, s: cv.filterSpeckles(cv.copyTo(s.disparity, None), -16, 100, 32)[0],
        on_umat=False,
    ),
    Row("more/validateDisparity", lambda cv, s: cv.validateDisparity(cv.copyTo(s.disparity, None), s.cost, 0, 64)),
]
