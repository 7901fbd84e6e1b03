"""KAZE on a photograph, on given keypoints, at its extremes, and with bad arguments."""

import clvision as cv
import cv2
import numpy as np
import pytest
from conformance.cases.akaze import SharedFeatures, table_of
from refusal import assert_refused
from skimage import data

PHOTO = data.camera()[60:220, 140:320].copy()
SMALL = PHOTO[:8, :30].copy()


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("extended", [False, True])
def test_a_photo_has_opencvs_features_in_one_call_and_in_two(extended, upright):
    def features(module):
        kaze = module.KAZE_create(extended, upright)
        return table_of(*kaze.detectAndCompute(PHOTO, None)), table_of(*kaze.compute(PHOTO, kaze.detect(PHOTO)))

    for got, want in zip(features(cv), features(cv2), strict=True):
        assert not np.isnan(want[100, 0])
        SharedFeatures().check(got, want)


@pytest.mark.parametrize("image", [SMALL[:0], SMALL[:1, :1], SMALL, PHOTO * 0, np.full((40, 40), np.nan, np.float32)])
def test_an_image_with_no_room_or_no_detail_has_no_features(image):
    keypoints, descriptors = cv.KAZE_create().detectAndCompute(image, None)
    assert len(keypoints) == 0 and descriptors is None


def test_getters_give_what_setters_took():
    kaze = cv.KAZE_create()
    values = {"Extended": True, "Upright": True, "Threshold": 0.5, "NOctaves": 2, "NOctaveLayers": 3, "Diffusivity": 0}
    for name, value in values.items():
        getattr(kaze, "set" + name)(value)
    assert {name: getattr(kaze, "get" + name)() for name in values} == values
    assert (kaze.descriptorSize(), kaze.descriptorType(), kaze.defaultNorm()) == (128, cv.CV_32F, cv.NORM_L2)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda dst: cv.KAZE_create(threshold=np.nan), "threshold is NaN"),
        (lambda dst: cv.KAZE_create(nOctaves=9), "nOctaves is 9"),
        (lambda dst: cv.KAZE_create(nOctaveLayers=0), "nOctaveLayers is 0"),
        (lambda dst: cv.KAZE_create(diffusivity=4), "diffusivity is 4"),
        (lambda dst: cv.KAZE_create().detectAndCompute(SMALL.astype(np.int16), None, dst), "its depth"),
        (lambda dst: cv.KAZE_create().detectAndCompute(SMALL, PHOTO, dst), "mask is 180x160"),
        (lambda dst: cv.KAZE_create().compute(SMALL, [cv.KeyPoint(5, 5, 1, class_id=16)], dst), "the class_id 16"),
        (lambda dst: cv.KAZE_create().compute(SMALL, [cv.KeyPoint(np.inf, 5, 1, class_id=1)], dst), "not finite"),
    ],
)
def test_a_bad_argument_is_named_and_changes_nothing(call, message):
    assert_refused(call, message, SMALL)
