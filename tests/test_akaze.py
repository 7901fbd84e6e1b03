"""AKAZE on a photograph, on given keypoints, at its extremes, and with bad arguments."""

import clvision as cv
import cv2
import numpy as np
import pytest
from conformance.cases.akaze import SharedFeatures, table_of
from refusal import assert_refused
from skimage import data

PHOTO = data.camera()[40:340, 100:420].copy()
SMALL = PHOTO[:20, :30].copy()


@pytest.mark.parametrize("kind", [cv.AKAZE_DESCRIPTOR_MLDB, 2, 3, 4])
def test_a_photo_has_opencvs_features(kind):
    got, want = (module.AKAZE_create(kind).detectAndCompute(PHOTO, None) for module in (cv, cv2))
    assert len(want[0]) > 100
    SharedFeatures().check(table_of(*got), table_of(*want))


@pytest.mark.parametrize("options", [(5, 0), (3, 0), (5, 100), (4, 64)])
def test_given_keypoints_have_opencvs_descriptors_up_to_the_edges(options):
    rows = np.random.default_rng(0).uniform((0, 0, 0, 0), (320, 300, 360, 8), (50, 4))

    def describe(module):
        given = [module.KeyPoint(x, y, 12, angle, 1, int(level) // 4, int(level)) for x, y, angle, level in rows]
        return table_of(*module.AKAZE_create(*options).compute(PHOTO, given))

    SharedFeatures().check(describe(cv), describe(cv2))


def test_fewer_channels_keep_the_bits_of_brightness():
    """OpenCV overruns a buffer with these, so it is no reference."""

    def brightness_bits(channels):
        akaze = cv.AKAZE_create(cv.AKAZE_DESCRIPTOR_MLDB_UPRIGHT, 0, channels)
        bits = np.unpackbits(akaze.detectAndCompute(PHOTO, None)[1], axis=1, bitorder="little")
        return bits[:, : 162 * channels : channels].tolist()

    assert brightness_bits(1) == brightness_bits(2) == brightness_bits(3)


@pytest.mark.parametrize("image", [SMALL[:0], SMALL[:1, :1], SMALL, PHOTO * 0, np.full((90, 90), np.nan, np.float32)])
def test_an_image_with_no_room_or_no_detail_has_no_features(image):
    keypoints, descriptors = cv.AKAZE_create().detectAndCompute(image, None)
    assert len(keypoints) == 0 and descriptors is None


def test_a_keypoint_far_outside_has_an_empty_descriptor():
    for kind in (cv.AKAZE_DESCRIPTOR_MLDB, cv.AKAZE_DESCRIPTOR_KAZE):
        assert not cv.AKAZE_create(kind).compute(SMALL, [cv.KeyPoint(-1e30, 1e20, 5, class_id=0)])[1].any()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda dst: cv.AKAZE_create(1), "descriptor_type is 1"),
        (lambda dst: cv.AKAZE_create(descriptor_size=487), "descriptor_size is 487"),
        (lambda dst: cv.AKAZE_create(5, 200, 1).detectAndCompute(SMALL, None, dst), "is 200; it must be 0 to 162"),
        (lambda dst: cv.AKAZE_create(descriptor_channels=0), "descriptor_channels is 0"),
        (lambda dst: cv.AKAZE_create(threshold=np.nan), "threshold is NaN"),
        (lambda dst: cv.AKAZE_create(nOctaves=0), "nOctaves is 0"),
        (lambda dst: cv.AKAZE_create(nOctaveLayers=2**30), "nOctaveLayers is 1073741824"),
        (lambda dst: cv.AKAZE_create().detectAndCompute(SMALL.astype(np.int16), None, dst), "its depth"),
        (lambda dst: cv.AKAZE_create().detectAndCompute(SMALL, PHOTO, dst), "mask is 320x300"),
        (lambda dst: cv.AKAZE_create().compute(SMALL, [cv.KeyPoint(5, 5, 1)], dst), "the class_id -1"),
        (lambda dst: cv.AKAZE_create().compute(SMALL, [cv.KeyPoint(np.inf, 5, 1, class_id=0)], dst), "not finite"),
    ],
)
def test_a_bad_argument_is_named_and_changes_nothing(call, message):
    assert_refused(call, message, SMALL)
