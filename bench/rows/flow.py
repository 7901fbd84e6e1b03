from typing import Any

import cv2
from row import Row
from scene import Scene


def dis(name: str, preset: int) -> Row:
    def call(cv: Any, s: Scene) -> Any:
        return s.once(name, lambda: cv.DISOpticalFlow_create(preset)).calc(s.gray, s.moved, None)

    return Row(name, call, tolerance=0.05, outliers=0.1)


def track(cv: Any, s: Scene, first: Any, second: Any, **options: Any) -> Any:
    return cv.calcOpticalFlowPyrLK(first, second, s.points, None, **options)[0]


def farneback(cv: Any, s: Scene, winsize: int, flags: int) -> Any:
    return cv.calcOpticalFlowFarneback(s.gray, s.moved, None, 0.5, 3, winsize, 3, 5, 1.1, flags)


def refine(cv: Any, s: Scene) -> Any:
    return s.once("refinement", cv.VariationalRefinement_create).calc(s.gray, s.moved, cv.copyTo(s.drift, None))


def refine_components(cv: Any, s: Scene) -> Any:
    u, v = cv.copyTo(s.f32, None), cv.copyTo(s.f32b, None)
    return s.once("refinement", cv.VariationalRefinement_create).calcUV(s.gray, s.moved, u, v)


def farneback_object(cv: Any, s: Scene) -> Any:
    return s.once("Farneback", lambda: cv.FarnebackOpticalFlow_create(3, 0.5, False, 15, 3)).calc(s.gray, s.moved, None)


def track_with_object(cv: Any, s: Scene) -> Any:
    return s.once("tracker", cv.SparsePyrLKOpticalFlow_create).calc(s.gray, s.moved, s.points, None)[0]


ROWS = [
    Row("video/PyrLK 1000", lambda cv, s: track(cv, s, s.gray, s.moved), (150, 400), 5e-6, 0.01),
    Row("video/Farneback", lambda cv, s: farneback(cv, s, 15, 0), (900,), 0.003, 0.01, on_large=False),
    dis("video/DIS ultrafast", cv2.DISOpticalFlow_PRESET_ULTRAFAST),
    dis("video/DIS fast", cv2.DISOpticalFlow_PRESET_FAST),
    dis("video/DIS medium", cv2.DISOpticalFlow_PRESET_MEDIUM),
    Row("more/PyrLK 41", lambda cv, s: track(cv, s, s.gray, s.moved, winSize=(41, 41)), None, 5e-6, 0.01),
    Row(
        "more/Farneback Gaussian 41",
        lambda cv, s: farneback(cv, s, 41, cv2.OPTFLOW_FARNEBACK_GAUSSIAN),
        None,
        0.003,
        0.01,
        on_large=False,
    ),
    Row("more/VariationalRefinement", refine, tolerance=0.003, outliers=0.01, on_umat=False),
    Row("more/VariationalRefinement calcUV", refine_components, tolerance=0.003, outliers=0.01, on_umat=False),
    Row("more/FarnebackOpticalFlow", farneback_object, tolerance=0.003, outliers=0.01, on_large=False),
    Row("more/SparsePyrLKOpticalFlow", track_with_object, tolerance=5e-6, outliers=0.01),
    Row(
        "more/buildOpticalFlowPyramid", lambda cv, s: cv.buildOpticalFlowPyramid(s.gray, (21, 21), 3)[1], on_umat=False
    ),
]
