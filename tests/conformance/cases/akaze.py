import cv2
import numpy as np

from ..draw import F32, U8, U16, Image
from ..harness import Call, case

ROWS = 4000


def table_of(keypoints, descriptors):
    """A row for each keypoint and its descriptor, then rows of NaN, so that lists of any length have one shape."""
    descriptors = descriptors.get() if hasattr(descriptors, "get") else descriptors
    table = np.full((ROWS, 7 + 128), np.nan, np.float32)
    for row, each, descriptor in zip(table, keypoints, descriptors if keypoints else [], strict=False):
        row[:7] = *each.pt, each.class_id, each.octave, each.size, each.response, each.angle
        row[7 : 7 + len(descriptor)] = descriptor
    return table


class SharedFeatures:
    """95% of the keypoints are shared, in order and within 0.1 degrees, and their descriptors agree to 1%."""

    def check(self, got, want):
        got, want = (table[~np.isnan(table[:, 0])] for table in (got, want))
        is_near = np.abs(got[:, None, :3] - want[:, :3]).max(2) < 0.01
        is_near &= np.abs((got[:, None, 6] - want[:, 6] + 180) % 360 - 180) < 0.1
        ours, theirs = np.nonzero(is_near)
        assert len(ours) >= 0.95 * max(len(got), len(want)), f"{len(ours)} of {len(got)} and {len(want)} are shared"
        assert (np.diff(theirs) > 0).all()
        np.testing.assert_allclose(got[ours, 3:6], want[theirs, 3:6], rtol=1e-3)
        first, second = got[ours, 7:], want[theirs, 7:]
        is_used = ~np.isnan(second)
        np.testing.assert_array_equal(np.isnan(first), ~is_used)
        if is_used[:, :64].all():
            assert np.linalg.norm(np.where(is_used, first - second, 0), axis=1).sum() <= 0.01 * len(ours)
        else:
            assert np.unpackbits(np.uint8(first[is_used]) ^ np.uint8(second[is_used])).mean() <= 0.01


def blobs(draw, roomy_size):
    # Keypoints need a wide margin, which a simulator has time for only in the largest rounds.
    small_size = roomy_size if min(draw.size) >= 20 else (12, 20)
    draw.size = small_size if draw.is_small else tuple(min(side, 180) + 80 for side in draw.size)
    pixels, dtype = draw.scene((1, 3, 4)).pixels, draw.choice([U8, U8, U16, F32])
    white = 1 if dtype == F32 else np.iinfo(dtype).max
    return Image((pixels * (white / 255)).astype(dtype))


def akaze_arguments(draw):
    return blobs(draw, (72, 80)), {
        "descriptor_type": draw.pick([cv2.AKAZE_DESCRIPTOR_MLDB, draw.integer(2, 5)]),
        "descriptor_size": draw.pick([0, 0, 61, 160]),
        "threshold": draw.pick([1e-3, 1e-4]),
        "nOctaves": draw.pick([1, 4]),
        "nOctaveLayers": 2 if draw.is_small else draw.pick([4, 4, 1, 5]),
        "diffusivity": draw.choice([cv2.KAZE_DIFF_PM_G2, 0, 2, 3]),
        "max_points": draw.pick([-1, -1, 30]),
    }


@case(quick=1)
def akaze(draw):
    def detect_and_compute(cv, image, mask=None, **options):
        return table_of(*cv.AKAZE_create(**options).detectAndCompute(image, mask))

    image, options = akaze_arguments(draw)
    return Call(detect_and_compute, image, mask=draw.mask(image), **options, outputs=(), tolerance=SharedFeatures())


@case(quick=1)
def kaze(draw):
    def detect_and_compute(cv, image, mask=None, **options):
        return table_of(*cv.KAZE_create(**options).detectAndCompute(image, mask))

    image = blobs(draw, (28, 36))
    options = {
        "extended": draw.pick([False, True]),
        "upright": draw.pick([False, False, True]),
        "threshold": draw.pick([1e-3, 1e-4]),
        "nOctaves": 1 if draw.is_small else draw.pick([4, 1, 3]),
        "nOctaveLayers": draw.pick([4, 4, 3, 5]),
        "diffusivity": draw.choice([cv2.KAZE_DIFF_PM_G2, 0, 2, 3]),
    }
    return Call(detect_and_compute, image, mask=draw.mask(image), **options, outputs=(), tolerance=SharedFeatures())
