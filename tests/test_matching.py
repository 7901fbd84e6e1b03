"""BFMatcher where OpenCV gives no answer to compare with, and on bad input."""

import clvision as cv
import cv2
import numpy as np
import pytest
from child import run
from numpy.testing import assert_allclose, assert_array_equal
from refusal import assert_refused

QUERY, TRAIN = np.float32([[1], [8], [7]]), np.float32([[0], [5], [9]])


def fields(matches):
    return [(m.queryIdx, m.trainIdx, m.imgIdx, m.distance) for m in matches]


@pytest.mark.parametrize("length", [128, 700])
def test_float_descriptors_match_as_in_opencv(length):
    query, train = np.random.default_rng(1).random((2, 150, length), np.float32)
    got, want = (np.array([fields(two) for two in m.BFMatcher().knnMatch(query, train, k=2)]) for m in (cv, cv2))
    assert_array_equal(got[..., :3], want[..., :3])
    assert_allclose(got[..., 3], want[..., 3], rtol=1e-5)


def test_k_may_exceed_the_size_of_a_set_and_a_set_may_be_empty():
    matcher = cv.BFMatcher_create()
    matcher.add([TRAIN[:1], TRAIN[:0], TRAIN[1:]])
    assert fields(matcher.knnMatch(QUERY, 9)[1]) == [(1, 1, 2, 1), (1, 0, 2, 3), (1, 0, 0, 8)]


def test_cross_check_takes_masks_and_several_sets():
    matcher = cv.BFMatcher(cv.NORM_L2, crossCheck=True)
    matcher.add([TRAIN[:1], TRAIN[1:]])
    assert fields(matcher.match(QUERY)) == [(0, 0, 0, 1), (1, 1, 1, 1), (2, 0, 1, 2)]
    masks = [np.uint8([[0], [1], [1]]), np.uint8([[1, 1], [1, 0], [1, 1]])]
    assert fields(matcher.match(QUERY, masks)) == [(2, 0, 1, 2)]


def test_nan_and_infinite_distances_never_match():
    query, train, matcher = np.float32([[np.nan], [1]]), np.float32([[np.inf], [-np.nan], [3]]), cv.BFMatcher()
    for lists in (*(matcher.knnMatch(query, train, k) for k in (2, 3)), matcher.radiusMatch(query, train, np.inf)):
        assert [*map(fields, lists)] == [[], [(1, 2, 0, 2)]]


@pytest.mark.parametrize("module", [cv, cv2])
def test_no_descriptors_give_no_matches(module):
    matcher = module.BFMatcher()
    assert matcher.match(None, TRAIN) == matcher.match(QUERY, TRAIN[:0]) == matcher.knnMatch(QUERY, 1) == ()
    assert matcher.knnMatch(QUERY, TRAIN[:0], 1) == ((), (), ())


def test_a_clone_owns_its_sets():
    matcher, train = cv.BFMatcher.create(), cv.UMat(TRAIN)
    matcher.add([train])
    clone = matcher.clone()
    cv.add(train, train, train)
    assert_array_equal(matcher.getTrainDescriptors(), [2 * TRAIN])
    assert_array_equal(clone.getTrainDescriptors(), [TRAIN])
    matcher.clear()
    assert (matcher.empty(), clone.empty(), clone.clone(True).empty()) == (True, False, True)


def test_batch_distance_gives_every_distance_if_k_is_0():
    assert_array_equal(cv.batchDistance(QUERY, TRAIN, -1)[0], np.abs(QUERY - TRAIN.T))


def test_many_bands_give_what_one_does():
    script = """
        query, train = np.random.default_rng(0).integers(0, 256, (2, 70, 32), np.uint8)
        matcher, mask = cv.BFMatcher(cv.NORM_HAMMING), np.tri(70, dtype=np.uint8)
        print(matcher.knnMatch(query, train, 5, mask), matcher.radiusMatch(query, train, 115, mask))
    """
    whole = run(script)
    assert whole.count("DMatch") > 400
    assert run(script, CLVISION_TUNE="match.band_bytes=9000") == whole


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cv.BFMatcher(cv.NORM_INF), "normType is NORM_INF; it must be NORM_L1"),
        (lambda: cv.BFMatcher(cv.NORM_HAMMING).match(QUERY, TRAIN), "for NORM_HAMMING its depth must be CV_8U"),
        (lambda: cv.BFMatcher().match(QUERY, TRAIN.T), "match: trainDescriptors is 3x1 CV_32FC1; its type and columns"),
        (lambda: cv.BFMatcher().match(np.float64(QUERY), TRAIN), "its depth must be CV_8U or CV_32F"),
        (lambda: cv.BFMatcher().match(QUERY, TRAIN, np.ones((3, 2), np.uint8)), "mask is 2x3 CV_8UC1; it must be 3x3"),
        (lambda: cv.BFMatcher().match(QUERY, [np.ones((3, 3), np.uint8)]), "masks has 1 matrices; it must have 0"),
        (lambda: cv.BFMatcher().match(*np.ones((2, 1, 40_000), np.uint8)), "may have at most 32768 bytes"),
        (lambda: cv.BFMatcher().knnMatch(QUERY, TRAIN, 0), "k is 0; it must be positive"),
        (lambda: cv.BFMatcher(crossCheck=True).knnMatch(QUERY, TRAIN, 2), "k is 2; with crossCheck it must be 1"),
        (lambda: cv.BFMatcher().radiusMatch(QUERY, TRAIN, np.nan), "maxDistance is NaN; it must be 0 or more"),
        (lambda: cv.BFMatcher().add([TRAIN, TRAIN.T]), "its type and columns must match the first set"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(cv.error, match=message):
        call()


@pytest.mark.parametrize(
    ("dtype", "options", "message"),
    [
        (cv.CV_32S, {}, "dtype is CV_32S; it must be -1, CV_32F"),
        (-1, {"K": -1}, "K is -1"),
        (-1, {"K": 2, "crosscheck": True}, "with crosscheck it must be 1"),
        (-1, {"K": 1, "update": 1}, "update is 1; it must be 0"),
    ],
)
def test_batch_distance_refuses_bad_input(dtype, options, message):
    assert_refused(lambda dst: cv.batchDistance(QUERY, TRAIN, dtype, dst, **options), message, TRAIN)
