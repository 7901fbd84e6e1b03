"""Histograms, thresholds and integrals: what the conformance cases do not draw."""

import clvision
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from pixels import noise
from refusal import assert_refused


@pytest.mark.parametrize("shape", [(1, 1), (3, 50), (64, 61), (61, 64), (515, 1030)])
@pytest.mark.parametrize("grid", [(8, 8), (1, 2), (13, 5)])
def test_clahe_reflects_where_tiles_pass_the_edge(shape, grid):
    image = noise(*shape, high=90)
    assert_array_equal(clvision.createCLAHE(2.5, grid).apply(image), cv2.createCLAHE(2.5, grid).apply(image))


@pytest.mark.parametrize("margin", [1, 3, 20])
def test_clahe_on_a_view_reads_the_parent(margin):
    parent = noise(37 + margin, 45 + margin)
    got = clvision.createCLAHE(3).apply(clvision.UMat(clvision.UMat(parent), (2, 37), (4, 45)))
    assert_array_equal(got.get(), cv2.createCLAHE(3).apply(cv2.UMat(cv2.UMat(parent), (2, 37), (4, 45))).get())


def test_clahe_keeps_its_settings():
    clahe = clvision.createCLAHE()
    assert (clahe.getClipLimit(), clahe.getTilesGridSize(), clahe.getBitShift()) == (40, (8, 8), 0)
    clahe.setClipLimit(2)
    clahe.setTilesGridSize((3, 4))
    clahe.collectGarbage()
    with pytest.raises(clvision.error, match="tileGridSize is 0x4; each side must be positive"):
        clahe.setTilesGridSize((0, 4))
    assert_array_equal(clahe.apply(noise(40, 30)), cv2.createCLAHE(2, (3, 4)).apply(noise(40, 30)))


@pytest.mark.parametrize("is_flat", [False, True])
def test_an_image_of_many_groups_is_counted_exactly(is_flat):
    image = np.full((1700, 1801), 9, np.uint8) if is_flat else noise(1700, 1801) // noise(1700, 1, high=3).clip(1)
    assert_array_equal(clvision.calcHist([image], [0], None, [256], []).ravel(), np.bincount(image.ravel(), None, 256))
    assert_array_equal(clvision.equalizeHist(image), cv2.equalizeHist(image))
    assert clvision.threshold(image, 0, 255, cv2.THRESH_OTSU)[0] == cv2.threshold(image, 0, 255, cv2.THRESH_OTSU)[0]


def test_unequal_bins_hold_their_start_and_nan_is_in_none():
    edges = [-np.inf, -1, 0, 0.1, 7, 7.5]
    values = np.float32([[*edges, np.nan, np.inf, -0.0, np.nextafter(np.float32(0.1), 0), 3, 7.4]])
    hist = clvision.calcHist([values], [0], None, [5], edges)
    assert hist.ravel().tolist() == [1, 1, 3, 2, 2]
    assert clvision.calcBackProject([values], [0], hist, edges, 2).tolist() == [[2, 2, 6, 4, 4, 0, 0, 0, 6, 6, 4, 4]]


def test_accumulate_adds_to_a_histogram_of_the_right_shape():
    arguments = [noise(9, 9, 3)], [0, 1, 2], None, [2, 3, 4], [0, 256] * 3
    once = cv2.calcHist(*arguments)
    assert_array_equal(clvision.calcHist(*arguments, hist=once.copy(), accumulate=True), 2 * once)
    assert_array_equal(clvision.calcHist(*arguments, hist=once[0].copy(), accumulate=True), once)


def test_a_level_can_stay_on_the_device():
    image = noise(30, 40)
    for kind in (cv2.THRESH_OTSU, cv2.THRESH_BINARY):
        level, dst = clvision.thresholdOnDevice(clvision.UMat(image), 17.5, 255, kind)
        want = cv2.threshold(image, 17.5, 255, kind)
        assert level.get().tolist() == [[want[0]]]
        assert_array_equal(dst.get(), want[1])


def test_a_dry_run_writes_nothing():
    image, dst = noise(30, 40), clvision.UMat(noise(2, 2))
    level, _ = clvision.threshold(image, 0, 255, cv2.THRESH_OTSU | cv2.THRESH_DRYRUN, dst)
    assert level == cv2.threshold(image, 0, 255, cv2.THRESH_OTSU)[0]
    assert_array_equal(dst.get(), noise(2, 2))


@pytest.mark.parametrize("shape", [(2100, 4100), (20000, 3), (2, 30000)])
def test_a_large_integral_is_exact_and_wraps(shape):
    image = 255 - noise(*shape, high=4)
    assert_array_equal(clvision.integral(image), cv2.integral(image))


def test_empty_images_give_what_opencv_gives():
    empty = np.zeros((0, 0), np.uint8)
    assert clvision.equalizeHist(empty) is None
    assert clvision.createCLAHE().apply(empty) is None
    assert clvision.threshold(empty, 3, 255, cv2.THRESH_OTSU) == (0, None)
    assert clvision.integral(empty).tolist() == [[0]]
    assert clvision.calcHist([empty], [0], None, [2], [0, 256]).tolist() == [[0], [0]]


def hist(dst, images=None, channels=(0,), mask=None, sizes=(4,), ranges=(0, 256)):
    return clvision.calcHist([GRAY] if images is None else images, channels, mask, sizes, ranges, dst)


GRAY, BGR, FLOATS = noise(4, 6), noise(4, 6, 3), noise(4, 6, dtype=np.float32)
BAD_CALLS = {
    "src is 6x4 CV_8UC3; its number of channels must be 1": lambda dst: clvision.createCLAHE().apply(BGR, dst),
    "its depth must be CV_8U or CV_16U": lambda dst: clvision.createCLAHE().apply(FLOATS, dst),
    "at most 1048576 tiles": lambda dst: clvision.createCLAHE(2, (2**30, 2**30)).apply(GRAY, dst),
    "createCLAHE: clipLimit is NaN": lambda dst: clvision.createCLAHE(np.nan),
    "equalizeHist: src is 6x4 CV_32FC1": lambda dst: clvision.equalizeHist(FLOATS, dst),
    "must be CV_8U or CV_16U for THRESH_OTSU": lambda dst: clvision.threshold(FLOATS, 0, 1, cv2.THRESH_OTSU, dst),
    "for THRESH_TRIANGLE it must have 1 channel": lambda dst: clvision.threshold(BGR, 0, 1, cv2.THRESH_TRIANGLE, dst),
    "type is 24; it must be THRESH_BINARY": lambda dst: clvision.threshold(GRAY, 0, 1, 24, dst),
    "mask is 6x2 CV_8UC1; its size": lambda dst: clvision.thresholdWithMask(GRAY, dst, GRAY[:2], 0, 1, 0),
    "sdepth is CV_32S; it must be -1, CV_32F or CV_64F": lambda dst: clvision.integral(FLOATS, dst, cv2.CV_32S),
    "sqdepth is CV_32S": lambda dst: clvision.integral2(GRAY, dst, None, cv2.CV_32F, cv2.CV_32S),
    "images is empty": lambda dst: hist(dst, images=[]),
    r"images\[1\] is 6x4 CV_32FC1; its size and depth": lambda dst: hist(dst, images=[GRAY, FLOATS]),
    "channels has 1; each must be from 0 to 0": lambda dst: hist(dst, channels=[1]),
    "channels has -1": lambda dst: hist(dst, channels=[-1]),
    r"channels is \[0, 0\]": lambda dst: hist(dst, channels=[0, 0]),
    r"histSize is \[0\]": lambda dst: hist(dst, sizes=[0]),
    "at most 268435456 bins": lambda dst: hist(dst, sizes=[2**20] * 4),
    "ranges has 3 values": lambda dst: hist(dst, ranges=[0, 1, 2]),
    "ranges has 0 values": lambda dst: hist(dst, images=[FLOATS], ranges=[]),
    r"ranges has \[5.0, 5.0\] for axis 0": lambda dst: hist(dst, ranges=[5, 5]),
    r"ranges has \[0.0, NaN\]": lambda dst: hist(dst, ranges=[0, np.nan]),
    "hist is 6x4 CV_8UC1; its depth": lambda dst: clvision.calcBackProject([GRAY], [0], GRAY, [0, 256], 1, dst),
}


@pytest.mark.parametrize("message", BAD_CALLS)
def test_bad_input_is_refused_and_changes_nothing(message):
    assert_refused(BAD_CALLS[message], message, GRAY)
