import cv2
import numpy as np

from ..draw import Image
from ..harness import EXACT, Call, Tolerance, case


def table_of(keypoints):
    return np.float32([(*each.pt, each.size, each.angle, each.response, each.octave) for each in keypoints])


def by_place(keypoints, descriptors):
    """One row for each keypoint, with its descriptor, in clvision's order. OpenCV's order within a level is not set."""
    table = table_of(keypoints).reshape(-1, 6)
    descriptors = descriptors.get() if hasattr(descriptors, "get") else descriptors
    table = np.hstack([table, np.zeros((0, 32)) if descriptors is None else descriptors])
    return table[np.lexsort(table[:, [0, 1, 5]].T)]


@case(quick=2)
def fast(draw):
    image = draw.pick([draw.scene((1, 1, 3, 4)), draw.image(channels=(1,))])
    kind = draw.choice([cv2.FastFeatureDetector_TYPE_9_16, cv2.FastFeatureDetector_TYPE_7_12, 0])

    def detect(cv, image, *args, mask=None):
        return table_of(cv.FastFeatureDetector_create(*args).detect(image, mask))

    arguments = draw.pick([0, 7, 20, 90]), draw.pick([True, True, False]), kind
    return Call(detect, image, *arguments, mask=draw.mask(image), outputs=())


class SameFeatures:
    """The same keypoints, their angles within 0.1 degrees, and at most 1% of the descriptors' bits different."""

    def check(self, got, want):
        np.testing.assert_allclose(got[:, [0, 1, 2, 4, 5]], want[:, [0, 1, 2, 4, 5]], rtol=1e-5)
        np.testing.assert_allclose(got[:, 3], want[:, 3], atol=0.1)
        assert np.unpackbits(np.uint8(got[:, 6:]) ^ np.uint8(want[:, 6:])).sum() <= 0.01 * 256 * len(want)


def orb_arguments(draw):
    draw.size = (16, 20) if draw.is_small else tuple(max(side, 30) for side in draw.size)
    return draw.scene((1, 3)), {
        "nfeatures": 1 if draw.is_small else draw.pick([0, 7, 100, 5000]),
        "scaleFactor": draw.pick([1.2, 1.45]),
        "nlevels": draw.pick([1, 2] if draw.is_small else [1, 3, 8]),
        "edgeThreshold": draw.pick([0, 4, 31 if min(draw.size) > 80 else 5]),
        "firstLevel": draw.pick([0, 0, 1]),
        "WTA_K": draw.pick([2, 2, 3, 4]),
        "scoreType": draw.pick([cv2.ORB_HARRIS_SCORE, cv2.ORB_FAST_SCORE]),
        "patchSize": draw.pick([31, 31, 2, 14, 47]),
        "fastThreshold": draw.pick([20, 5]),
    }


@case(quick=1)
def orb(draw):
    image, options = orb_arguments(draw)

    def detect_and_compute(cv, image, mask=None, **options):
        return by_place(*cv.ORB_create(**options).detectAndCompute(image, mask))

    mask = Image(draw.scene((1,)).pixels // 128 * draw.pick([1, 255])) if draw.pick([False, True]) else None
    return Call(detect_and_compute, image, mask=mask, **options, outputs=(), tolerance=SameFeatures())


@case(quick=1)
def orb_of_given_keypoints(draw):
    image, options = orb_arguments(draw)
    # OpenCV reads past its border for a point on the last column or row of a level.
    bounds = (0, 0, 1, 0, 0, 0), (draw.size[1] - 3, draw.size[0] - 3, 9, 360, 1, 3)
    given = draw.rng.uniform(*bounds, (1 if draw.is_small else 60, 6))

    def compute(cv, image, **options):
        keypoints = [cv.KeyPoint(*row[:5], int(row[5])) for row in given]
        keypoints, descriptors = cv.ORB_create(**options).compute(image, keypoints)
        return by_place(keypoints, descriptors), table_of(keypoints)

    return Call(compute, image, **options, outputs=(), tolerance=(SameFeatures(), EXACT))


@case(quick=1)
def gftt_detector(draw):
    def detect(cv, image, *args, mask=None):
        return table_of(cv.GFTTDetector_create(*args).detect(image, mask))

    draw.size = tuple(max(side, 12) for side in draw.size)
    image, ending = draw.scene((3, 1)), draw.choice([(), (True, 0.05), (5, False), (5, True, 0.05)])
    # OpenCV reads the parent of a gray view, as does goodFeaturesToTrack, whose own case covers that.
    image = image if image.channels > 1 else Image(cv2.cvtColor(image.pixels, cv2.COLOR_GRAY2BGRA))
    arguments = draw.pick([1, 5, 20]), 0.05, draw.pick([1, 6]), 3, *ending
    return Call(detect, image, *arguments, mask=draw.mask(image), outputs=(), tolerance=Tolerance(absolute=1e-4))
