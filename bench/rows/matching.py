from collections.abc import Callable, Sequence
from typing import Any

import cv2
import numpy as np
from row import Row
from scene import Array, Scene


def table(matches: Sequence[Any]) -> Array:
    return np.array([(match.trainIdx, match.distance) for match in matches], np.float32)


def sorted_table(lists: Sequence[Sequence[Any]]) -> Array:
    """OpenCV leaves the ties within a radius in no set order."""
    return table([match for each in lists for match in sorted(each, key=lambda it: (it.distance, it.trainIdx))])


def nearest(name: str, call: Callable[[Any, Scene], Any], targets: tuple[float, float] | None = None) -> Row:
    """The tolerance is a part of the greatest index, and well under 1."""
    return Row(name, call, targets, 1e-8, as_array=table)


def listed(name: str, call: Callable[[Any, Scene], Any]) -> Row:
    return Row(name, call, as_array=sorted_table)


BITS = cv2.NORM_HAMMING

ROWS = [
    nearest("features2d/match Hamming", lambda cv, s: cv.BFMatcher(BITS).match(s.orb, s.orb2), (400, 2000)),
    nearest("features2d/match L2", lambda cv, s: cv.BFMatcher(cv2.NORM_L2).match(s.sift, s.sift2), (440, 2500)),
    nearest("more/match L2 8U", lambda cv, s: cv.BFMatcher(cv2.NORM_L2).match(s.orb, s.orb2)),
    nearest("more/match crossCheck", lambda cv, s: cv.BFMatcher(BITS, True).match(s.orb, s.orb2)),
    listed("more/knnMatch 2", lambda cv, s: cv.BFMatcher(BITS).knnMatch(s.orb, s.orb2, 2)),
    listed("more/knnMatch 10", lambda cv, s: cv.BFMatcher(BITS).knnMatch(s.orb, s.orb2, 10)),
    listed("more/radiusMatch", lambda cv, s: cv.BFMatcher(BITS).radiusMatch(s.orb, s.orb2, 100)),
    Row("more/batchDistance 2", lambda cv, s: cv.batchDistance(s.orb, s.orb2, cv2.CV_32S, normType=BITS, K=2)),
]
