"""Corners, lines, keypoints and components: on photographs, at their extremes, and with bad arguments."""

import clvision as cv
import cv2
import numpy as np
import pytest
from conformance.cases.features import SameCorners, SameSegments, picture_of_segments
from conformance.cases.keypoints import SameFeatures, by_place, table_of
from numpy.testing import assert_allclose, assert_array_equal
from refusal import assert_refused
from skimage import data

PHOTO = data.camera()
NOISE = np.random.default_rng(1).integers(0, 256, (300, 400), np.uint8)
SMALL = NOISE[:20, :30].copy()


def test_a_views_corners_come_from_its_parents_pixels_and_its_own_gradients():
    region = np.s_[50:90, 200:333]
    dx, dy = (cv2.Sobel(PHOTO, cv2.CV_32F, *orders, scale=1 / 3060)[region] for orders in [(1, 0), (0, 1)])
    a, b, c = (cv2.boxFilter(product, -1, (3, 3), normalize=False) for product in (dx * dx, dx * dy, dy * dy))
    want = a * c - b * b - 0.04 * (a + c) ** 2
    got = cv.cornerHarris(cv.UMat(cv.UMat(PHOTO), (50, 90), (200, 333)), 3, 3, 0.04).get()
    assert_allclose(got, want, atol=1e-4 * np.abs(want).max())


@pytest.mark.parametrize(("most", "distance"), [(500, 8), (0, 3), (0, 0), (700, 0)])
def test_good_features_of_a_photo_are_opencvs(most, distance):
    SameCorners().check(*(module.goodFeaturesToTrack(PHOTO, most, 0.002, distance) for module in (cv, cv2)))


def test_equal_corners_that_each_rule_out_the_next_are_taken_from_the_last():
    dots = np.zeros((40, 2000), np.uint8)
    dots[10:30:10, 10:-10:6] = 255
    corners = cv.goodFeaturesToTrack(dots, 0, 0.9, 7, None, 3, 3)
    assert corners.reshape(-1, 2).tolist() == [[x, y] for y in (20, 10) for x in range(1984, 9, -12)]


def test_a_corner_outside_the_image_stays_as_it_is():
    corners = np.float32([[-1, 5], [5, 1e9], [np.nan, 3]])
    assert_array_equal(cv.cornerSubPix(PHOTO, corners.copy(), (3, 3), (-1, -1), (1, 5, 0)), corners)


def test_tens_of_thousands_of_lines_come_in_opencvs_order():
    arguments = np.uint8(NOISE > 250), 0.1, np.pi / 180, 1
    lines = cv.HoughLinesWithAccumulator(*arguments)
    assert len(lines) > 50_000
    assert_array_equal(lines, cv2.HoughLinesWithAccumulator(*arguments))


def drawn_lines():
    ends = np.random.default_rng(0).integers(0, 480, (25, 2, 2), np.int32)
    return cv2.polylines(np.zeros((480, 480), np.uint8), ends, False, 255)


@pytest.mark.parametrize("edges", [drawn_lines(), cv2.Canny(PHOTO, 100, 200), cv2.Canny(data.brick(), 50, 150)])
def test_segments_are_those_that_opencv_finds_and_the_same_on_every_run(edges):
    arguments, device = (1, np.pi / 180, 50, None, 30, 10), cv.UMat(edges)
    SameSegments().check(picture_of_segments(cv, device, *arguments), picture_of_segments(cv2, edges, *arguments))
    assert_array_equal(cv.HoughLinesP(device, *arguments).get(), cv.HoughLinesP(edges, *arguments))


def test_fast_as_a_function_gives_opencvs_corners():
    assert_array_equal(table_of(cv.FAST(PHOTO, 30)), table_of(cv2.FastFeatureDetector_create(30).detect(PHOTO)))


def test_a_blank_image_gives_empty_lists():
    blank = np.zeros((70, 90), np.uint8)
    assert cv.goodFeaturesToTrackWithQuality(blank, 0, 0.01, 3, None) == (None, None)
    assert cv.HoughLines(blank, 1, 0.1, 0) is None
    assert cv.HoughLinesP(blank, 1, 0.1, 0) is None
    assert cv.FastFeatureDetector_create().detect(blank) == cv.ORB_create().detect(blank[:0]) == ()
    assert cv.FastFeatureDetector_create().detectOnDevice(blank) == (None, None)
    assert cv.ORB_create().detectAndCompute(blank, None) == cv.ORB_create().compute(blank, []) == ((), None)


def test_fast_keeps_every_corner_of_noise():
    got, want = (table_of(module.FastFeatureDetector_create(5, False).detect(NOISE)) for module in (cv, cv2))
    assert len(got) > 30_000
    assert_array_equal(got, want)


def test_orb_of_a_photo_matches_opencvs_own_descriptors():
    ours, theirs = (by_place(*module.ORB_create().detectAndCompute(PHOTO, None)) for module in (cv, cv2))
    SameFeatures().check(ours, theirs)
    matches = cv2.BFMatcher(cv2.NORM_HAMMING).match(np.uint8(ours[:, 6:]), np.uint8(theirs[:, 6:]))
    assert [match.trainIdx for match in matches] == list(range(500))


def test_keypoints_that_stay_on_the_device_are_those_of_the_list():
    orb, image = cv.ORB_create(), cv.UMat(PHOTO)
    keypoints, descriptors = orb.detectAndCompute(PHOTO, None)
    points, on_device, attributes = orb.detectAndComputeOnDevice(image, None)
    assert_array_equal(np.dstack([points.get(), attributes.get()])[:, 0], table_of(keypoints))
    assert_array_equal(on_device.get(), descriptors)
    for detector in (orb, cv.FastFeatureDetector_create(40)):
        assert_array_equal(detector.detectOnDevice(image)[0].get()[:, 0], table_of(detector.detect(image))[:, :2])


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("FastFeatureDetector", {"Threshold": 33, "NonmaxSuppression": False, "Type": 1}),
        ("ORB", {"MaxFeatures": 9, "ScaleFactor": 1.5, "NLevels": 3, "EdgeThreshold": 5, "FirstLevel": 1}),
        ("ORB", {"WTA_K": 4, "ScoreType": 1, "PatchSize": 11, "FastThreshold": 7}),
    ],
)
def test_a_detectors_settings_start_and_change_as_opencvs(name, values):
    ours, theirs = (getattr(module, name).create() for module in (cv, cv2))
    assert ours.getDefaultName() == theirs.getDefaultName()
    for setting, value in values.items():
        assert getattr(ours, f"get{setting}")() == getattr(theirs, f"get{setting}")()
        for detector in (ours, theirs):
            getattr(detector, f"set{setting}")(value)
        assert getattr(ours, f"get{setting}")() == value
    if name == "ORB":
        for getter in ("defaultNorm", "descriptorSize", "descriptorType"):
            assert getattr(ours, getter)() == getattr(theirs, getter)()


def spiral(side):
    image = np.zeros((side, side), np.uint8)
    turns = [(low, side - 1 - low) for low in range(0, side // 2 - 2, 2)]
    path = [point for a, b in turns for point in [(max(a - 2, 0), a), (b, a), (b, b), (a, b), (a, a + 2)]]
    return cv2.polylines(image, [np.int32(path)], False, 255)


@pytest.mark.parametrize("image", [spiral(501), np.uint8(NOISE > 150), np.ones((70, 5000), np.uint8)])
def test_components_of_any_shape_have_opencvs_labels_and_measures(image):
    for got, want in zip(cv.connectedComponentsWithStats(image), cv2.connectedComponentsWithStats(image), strict=True):
        assert_array_equal(got, want)


def many_specks():
    specks = np.zeros((600, 600), np.uint8)
    specks[::2, ::2] = 1
    return specks


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda dst: cv.cornerHarris(SMALL.astype(np.int16), 3, 3, 0.04, dst), "src is 30x20 CV_16SC1; its depth"),
        (lambda dst: cv.cornerHarris(SMALL, 0, 3, 0.04, dst), "blockSize is 0"),
        (lambda dst: cv.cornerHarris(SMALL, 3, 3, np.nan, dst), "k is NaN"),
        (lambda dst: cv.cornerMinEigenVal(SMALL, 3, dst, 4), "ksize is 4"),
        (lambda dst: cv.cornerEigenValsAndVecs(SMALL, 3, 3, dst, cv.BORDER_WRAP), "borderType is BORDER_WRAP"),
        (lambda dst: cv.preCornerDetect(SMALL, -1, dst), "ksize is -1"),
        (lambda dst: cv.goodFeaturesToTrack(SMALL, -1, 0.1, 1, dst), "maxCorners is -1"),
        (lambda dst: cv.goodFeaturesToTrack(SMALL, 1, 0, 1, dst), "qualityLevel is 0"),
        (lambda dst: cv.goodFeaturesToTrack(SMALL, 1, 0.1, np.nan, dst), "minDistance is NaN"),
        (lambda dst: cv.goodFeaturesToTrack(SMALL, 1, 0.1, 1, dst, NOISE), "mask is 400x300"),
        (lambda dst: cv.goodFeaturesToTrack(SMALL, 1, 0.1, 1, None, 3, 4, dst), "gradientSize is 4"),
        (lambda dst: cv.cornerSubPix(SMALL, dst, (2, 2), (-1, -1), (1, 5, 0)), "corners is 30x20 CV_8UC1"),
        (lambda dst: cv.cornerSubPix(SMALL, dst, (2, 8), (-1, -1), (1, 5, 0)), "winSize is 2x8"),
        (lambda dst: cv.HoughLines(SMALL, 0, 0.1, 5, dst), "rho is 0"),
        (lambda dst: cv.HoughLines(SMALL, 1e-9, 0.1, 5, dst), "the limits are"),
        (lambda dst: cv.HoughLines(SMALL, 1, 0.1, 5, dst, 2, 2), "srn is 2"),
        (lambda dst: cv.HoughLines(SMALL, 1, 0.1, 5, dst, min_theta=2, max_theta=1), "min_theta is 2"),
        (lambda dst: cv.HoughLinesP(np.zeros((1, 40000), np.uint8), 1, 0.1, 5, dst), "at most 32767"),
        (lambda dst: cv.HoughLinesP(SMALL, 3e38, 0.1, 5, dst), "at most 1e9"),
        (lambda dst: cv.HoughLinesP(SMALL, 1, 0.1, 5, dst, np.nan), "minLineLength is NaN"),
        (lambda dst: cv.connectedComponents(SMALL, dst, 6), "connectivity is 6"),
        (lambda dst: cv.connectedComponents(SMALL, dst, 8, cv.CV_32F), "ltype is CV_32F"),
        (lambda dst: cv.connectedComponents(many_specks(), dst, 8, cv.CV_16U), "for 90001 labels"),
        (lambda dst: cv.FastFeatureDetector_create(type=3), "type is 3"),
        (lambda dst: cv.FastFeatureDetector_create().detectOnDevice(SMALL.astype(np.float32), None, dst), "its depth"),
        (lambda dst: cv.GFTTDetector_create(qualityLevel=0).detect(SMALL), "qualityLevel is 0"),
        (lambda dst: cv.ORB_create(-1), "nfeatures is -1"),
        (lambda dst: cv.ORB_create(scaleFactor=np.nan), "scaleFactor is NaN"),
        (lambda dst: cv.ORB_create(nlevels=0), "nlevels is 0"),
        (lambda dst: cv.ORB_create(WTA_K=5), "WTA_K is 5"),
        (lambda dst: cv.ORB_create(patchSize=1), "patchSize is 1"),
        (lambda dst: cv.ORB_create(firstLevel=200).detectAndCompute(SMALL, None, dst), "firstLevel is 200"),
        (lambda dst: cv.ORB_create().compute(SMALL, [cv.KeyPoint(5, 5, 1, octave=99)], dst), "the octave 99"),
        (lambda dst: cv.ORB_create().compute(SMALL, [cv.KeyPoint(np.inf, 5, 1)], dst), r"keypoints\[0\] is at"),
    ],
)
def test_a_bad_argument_is_named_and_changes_nothing(call, message):
    assert_refused(call, message, SMALL)


@pytest.mark.parametrize("ksize", [3, 9])
def test_pre_corner_detect_of_stripes_is_zero(ksize):
    stripes = np.repeat(NOISE[:, :1], 20, axis=1)
    assert not cv.preCornerDetect(stripes, ksize).any()


@pytest.mark.parametrize("block_size", [2, 4])
def test_an_even_block_keeps_the_corners_that_tie_with_the_edge(block_size):
    image = NOISE[:40].astype(np.float32) / 255
    got, want = (
        {*map(tuple, module.goodFeaturesToTrack(image, 0, 0.01, 0, blockSize=block_size).reshape(-1, 2))}
        for module in (cv, cv2)
    )
    assert {corner for corner in got if 1 in corner} == {corner for corner in want if 1 in corner} != set()
