"""Descriptors hold few values, so that distances tie often and even those of floats are exact."""

import cv2
import numpy as np

from ..draw import F32, U8, Image
from ..harness import Call, case

METRICS = [
    (cv2.NORM_HAMMING, U8),
    (cv2.NORM_L2, F32),
    (cv2.NORM_HAMMING2, U8),
    (cv2.NORM_L1, F32),
    (cv2.NORM_L2SQR, F32),
    (cv2.NORM_L1, U8),
    (cv2.NORM_L2, U8),
    (cv2.NORM_L2SQR, U8),
]


class Descriptors:
    """A norm, queries, and as many train sets as are asked for."""

    def __init__(self, draw, may_mask=True):
        self.draw, (self.norm, self.dtype) = draw, draw.choice(METRICS)
        self.is_masked = draw.choice([False, True]) and may_mask
        self.length = draw.pick([3, 8] if draw.is_small else [1, 32, 61, 128, draw.integer(2, 250)])
        self.values = draw.values(draw.pick([2, 9]), U8)
        queries, self.count = draw.pick([draw.size, draw.size[::-1]])
        self.query = self.rows(min(queries, 6 if draw.is_small else 300))

    def rows(self, count):
        return Image(self.draw.rng.choice(self.values, (count, self.length)).astype(self.dtype))

    def train(self, least=1):
        """A set and its mask."""
        train = self.rows(max(least, self.draw.integer(self.count // 2, self.count)))
        allowed = self.draw.rng.random((len(self.query.pixels), len(train.pixels))) < self.draw.pick([0.02, 0.7])
        return train, Image(allowed * np.uint8(self.draw.integer(1, 255))) if self.is_masked else None


def table(lists):
    """Each list's length, and all the matches."""
    rows = [(m.queryIdx, m.trainIdx, m.imgIdx, m.distance) for matches in lists for m in matches]
    return np.array([len(matches) for matches in lists]), np.array(rows)


def in_order(lists):
    """OpenCV leaves the ties within a radius in no set order."""
    return [sorted(matches, key=lambda m: (m.distance, m.imgIdx, m.trainIdx)) for matches in lists]


def matcher_call(given, method, *args, least=1, cross_check=False):
    """The method on one train set, or on several that are added."""
    is_added = not cross_check and given.draw.pick([False, True])
    sets, masks = map(list, zip(*(given.train(least) for _ in range(3 if is_added else 1)), strict=True))
    options = {} if method == "match" else {"compactResult": given.draw.pick([False, True])}

    def run(cv, query, sets, masks):
        matcher = cv.BFMatcher(given.norm, cross_check)
        if is_added:
            matcher.add(sets)
            found = getattr(matcher, method)(query, *args, masks=masks if given.is_masked else None, **options)
        else:
            found = getattr(matcher, method)(query, sets[0], *args, mask=masks[0], **options)
        return table([found] if method == "match" else in_order(found) if cv is cv2 else found)

    run.__name__ = f"{method} {given.norm} {args} {options}"
    return Call(run, given.query, sets, masks, outputs=())


@case(quick=3)
def bf_match(draw):
    cross_check = draw.choice([False, False, True])
    given = Descriptors(draw, may_mask=not cross_check)
    method, *args = draw.pick([("match",), ("knnMatch", 1 if cross_check else 2)])
    return matcher_call(given, method, *args, least=2, cross_check=cross_check)


@case(quick=2)
def bf_knn_match(draw):
    # OpenCV's result is garbage if k exceeds the size of one of several sets.
    given = Descriptors(draw)
    k = draw.pick([3, draw.integer(3, 20), max(3, min(given.count, 400))])
    return matcher_call(given, "knnMatch", k, least=k)


@case(quick=2)
def bf_radius_match(draw):
    given = Descriptors(draw)
    distances = [m.distance for m in cv2.BFMatcher(given.norm).match(given.query.pixels, given.rows(9).pixels)]
    return matcher_call(given, "radiusMatch", max(draw.pick(distances), 0.5))


@case(quick=1)
def batch_distance(draw):
    given = Descriptors(draw)
    train, mask = given.train()
    may_be_whole = given.dtype == U8 and given.norm != cv2.NORM_L2
    dtype = draw.choice([-1, cv2.CV_32S if may_be_whole else cv2.CV_32F])
    k = draw.pick([1, 2, 7])
    options = {"normType": given.norm, "K": k, "mask": mask, "crosscheck": k == 1 and mask is None}
    outputs = ("dist", "nidx")
    return Call("batchDistance", given.query, train, dtype, **options, outputs=outputs, reference=opencv_distances)


def opencv_distances(*args, **kwargs):
    """OpenCV leaves stale distances beside the matches that crosscheck drops."""
    dist, nidx = cv2.batchDistance(*args, **kwargs)
    dist[nidx < 0] = (np.finfo if dist.dtype == F32 else np.iinfo)(dist.dtype).max
    return dist, nidx
