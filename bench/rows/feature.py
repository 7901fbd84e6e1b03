from collections.abc import Callable, Sequence
from typing import Any

import cv2
import numpy as np
from row import Row
from scene import Array, Scene


def places(keypoints: Sequence[Any]) -> Array:
    """By level and then in row order, since OpenCV's order within a level is not set."""
    return np.array([each.pt for each in sorted(keypoints, key=lambda it: (it.octave, it.pt[::-1]))], np.float32)


def total_length(segments: Any) -> float:
    """Another order of the pixels finds other segments, of about the same length."""
    ends = (segments.get() if hasattr(segments, "get") else segments).reshape(-1, 2, 2)
    return float(np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1).sum())


def greater_eigenvalue(result: Any) -> Any:
    """An eigenvector has no one value where the eigenvalues are near each other."""
    return (result.get() if hasattr(result, "get") else result)[..., 0]


def orb(count: int) -> Callable[[Any, Scene], Any]:
    return lambda cv, s: s.once(f"orb {count}", lambda: cv.ORB_create(count)).detectAndCompute(s.gray, None)[0]


def orb_500(cv: Any, s: Scene) -> Any:
    return s.once("orb 500", lambda: cv.ORB_create(500))


def describe(cv: Any, s: Scene, extractor: Any) -> Any:
    given = s.once(
        "keypoints", lambda: [cv.KeyPoint(x, y, 31, 0, class_id=1) for x, y in s.host.corners[:, 0].tolist()]
    )
    return extractor.compute(s.gray, given)


def on_device(name: str, call: Callable[[Any, Scene], Any], opencv: Callable[[Any, Scene], Any]) -> Row:
    """The points of a call whose results stay on the device, against OpenCV's keypoints."""

    def points(found: Any) -> Any:
        return found if hasattr(found, "get") else places(found)[:, None]

    return Row(name, lambda cv, s: call(cv, s)[0], opencv=opencv, as_array=points)


def akaze(cv: Any, s: Scene) -> Any:
    return s.once("akaze", cv.AKAZE_create)


def kaze(cv: Any, s: Scene) -> Any:
    return s.once("kaze", cv.KAZE_create)


def counted(name: str, call: Callable[[Any, Scene], Any]) -> Row:
    return Row(name, call, tolerance=0.01, as_array=lambda keypoints: float(len(keypoints)), on_large=False)


def fast(cv: Any, s: Scene) -> Any:
    return s.once("fast", lambda: cv.FastFeatureDetector_create(20))


def fast_keypoints(cv: Any, s: Scene) -> Any:
    return fast(cv, s).detect(s.gray)


def orb_keypoints(cv: Any, s: Scene) -> Any:
    return orb_500(cv, s).detect(s.gray)


def hough_lines(cv: Any, s: Scene) -> Any:
    return cv.HoughLines(s.edges, 1, np.pi / 180, s.size[1] // 5)


def hough_segments(cv: Any, s: Scene) -> Any:
    return cv.HoughLinesP(
        s.edges, 1, np.pi / 180, min(50, s.size[1] // 12), minLineLength=min(30, s.size[1] // 20), maxLineGap=10
    )


def good_features(cv: Any, s: Scene) -> Any:
    return cv.goodFeaturesToTrack(s.gray, 1000, 0.01, 8)


def sub_pixel(cv: Any, s: Scene) -> Any:
    return cv.cornerSubPix(s.gray, cv.copyTo(s.corners, None), (5, 5), (-1, -1), (3, 30, 0.01))


ROWS = [
    Row("imgproc/Canny", lambda cv, s: cv.Canny(s.gray, 60, 160), (45, 220)),
    Row("imgproc/cornerHarris", lambda cv, s: cv.cornerHarris(s.gray, 3, 3, 0.04), (16, 130), 1e-4),
    Row("imgproc/goodFeaturesToTrack", good_features, (150, 700), outliers=0.02),
    Row("imgproc/HoughLines", hough_lines, (70,)),
    Row("more/Canny 5 L2 8UC3", lambda cv, s: cv.Canny(s.bgr, 800, 2000, apertureSize=5, L2gradient=True)),
    Row("more/cornerMinEigenVal 7 32F", lambda cv, s: cv.cornerMinEigenVal(s.f32, 7, ksize=5), tolerance=1e-4),
    Row("more/preCornerDetect", lambda cv, s: cv.preCornerDetect(s.gray, 3), tolerance=1e-4),
    Row("more/cornerSubPix", sub_pixel, tolerance=1e-6, outliers=0.02),
    Row("more/HoughLinesP", hough_segments, tolerance=0.25, as_array=total_length),
    Row("more/GFTTDetector", lambda cv, s: cv.GFTTDetector_create().detect(s.gray), as_array=places, outliers=0.02),
    Row("more/FAST", fast_keypoints, as_array=places),
    counted("more/AKAZE", lambda cv, s: akaze(cv, s).detectAndCompute(s.gray, None)[0]),
    counted("more/AKAZE detect", lambda cv, s: akaze(cv, s).detect(s.gray)),
    Row("more/AKAZE compute", lambda cv, s: describe(cv, s, akaze(cv, s)), outliers=0.01, on_large=False),
    counted("more/KAZE", lambda cv, s: kaze(cv, s).detectAndCompute(s.gray, None)[0]),
    counted("more/KAZE detect", lambda cv, s: kaze(cv, s).detect(s.gray)),
    Row("more/KAZE compute", lambda cv, s: describe(cv, s, kaze(cv, s)), tolerance=1e-3, outliers=0.01, on_large=False),
    Row("more/ORB 500", orb(500), as_array=places),
    Row("more/ORB 5000", orb(5000), as_array=places),
    Row("more/connectedComponents", lambda cv, s: cv.connectedComponents(s.mask)),
    Row("more/connectedComponents 4", lambda cv, s: cv.connectedComponents(s.mask, connectivity=4)),
    Row("more/connectedComponentsWithStats", lambda cv, s: cv.connectedComponentsWithStats(s.mask)),
    Row(
        "more/connectedComponentsWithAlgorithm",
        lambda cv, s: cv.connectedComponentsWithAlgorithm(s.mask, 8, cv2.CV_32S, cv2.CCL_DEFAULT),
    ),
    Row(
        "more/connectedComponentsWithStats 4",
        lambda cv, s: cv.connectedComponentsWithStatsWithAlgorithm(s.mask, 4, cv2.CV_32S, cv2.CCL_DEFAULT),
    ),
    Row(
        "more/HoughLinesWithAccumulator",
        lambda cv, s: cv.HoughLinesWithAccumulator(s.edges, 1, np.pi / 180, s.size[1] // 5),
    ),
    Row(
        "more/cornerEigenValsAndVecs",
        lambda cv, s: cv.cornerEigenValsAndVecs(s.gray, 3, 3),
        tolerance=1e-4,
        as_array=greater_eigenvalue,
    ),
    Row(
        "more/goodFeaturesToTrackWithQuality",
        lambda cv, s: cv.goodFeaturesToTrackWithQuality(s.gray, 1000, 0.01, 8, None),
        tolerance=1e-4,
        outliers=0.02,
    ),
    Row("more/FAST function", lambda cv, s: cv.FAST(s.gray, 20), opencv=fast_keypoints, as_array=places),
    on_device("more/FAST detectOnDevice", lambda cv, s: fast(cv, s).detectOnDevice(s.gray), fast_keypoints),
    Row("more/ORB detect", orb_keypoints, as_array=places),
    Row("more/ORB compute", lambda cv, s: describe(cv, s, orb_500(cv, s)), outliers=0.01),
    on_device("more/ORB detectOnDevice", lambda cv, s: orb_500(cv, s).detectOnDevice(s.gray), orb_keypoints),
    on_device(
        "more/ORB detectAndComputeOnDevice",
        lambda cv, s: orb_500(cv, s).detectAndComputeOnDevice(s.gray, None),
        orb(500),
    ),
]
