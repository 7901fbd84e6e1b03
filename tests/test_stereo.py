"""StereoBM on a real pair, in the forms that cv2 cannot judge, and with bad input."""

import subprocess
from pathlib import Path

import clvision as cv
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from refusal import assert_refused
from skimage import data

LEFT, RIGHT = (cv2.cvtColor(view, cv2.COLOR_RGB2GRAY) for view in data.stereo_motorcycle()[:2])
SMALL = LEFT[200:260, 200:400].copy(), RIGHT[200:260, 200:400].copy()
FILTERS = {"Disp12MaxDiff": 1, "SpeckleWindowSize": 100, "SpeckleRange": 32}
EXAMPLE = Path(__file__).parent.parent / "build/examples/disparity"


def matcher(module, count=64, block=15, **settings):
    made = module.StereoBM_create(count, block)
    for name, value in settings.items():
        getattr(made, f"set{name}")(value)
    return made


def test_the_motorcycles_disparities_equal_opencvs_and_are_near_the_truth():
    got, truth = matcher(cv, **FILTERS).compute(LEFT, RIGHT), data.stereo_motorcycle()[2]
    assert_array_equal(got, matcher(cv2, **FILTERS).compute(LEFT, RIGHT))
    judged = (got >= 0) & np.isfinite(truth)
    assert judged.mean() > 0.6
    assert (np.abs(got / 16 - truth)[judged] < 2).mean() > 0.9


@pytest.mark.skipif(not EXAMPLE.exists(), reason="scripts/test builds it")
def test_the_example_draws_opencvs_disparities(tmp_path):
    paths = [tmp_path / name for name in ("left.png", "right.png", "disparity.png")]
    cv2.imwrite(paths[0], LEFT)
    cv2.imwrite(paths[1], RIGHT)
    subprocess.run([EXAMPLE, *paths], check=True, capture_output=True)
    want = cv2.convertScaleAbs(matcher(cv2, **FILTERS).compute(LEFT, RIGHT).clip(0), alpha=0.25)
    assert_array_equal(cv2.imread(paths[2], cv2.IMREAD_UNCHANGED), want)


def test_the_largest_block_and_cap_do_not_overflow():
    stripes = np.tile(np.uint8([0, 0, 255, 255]), (258, 80))
    settings = {"PreFilterCap": 63, "UniquenessRatio": 0}
    got, want = (matcher(module, 16, 255, **settings).compute(stripes, 255 - stripes) for module in (cv, cv2))
    assert_array_equal(got, want)
    assert got.max() > 0


@pytest.mark.parametrize("settings", [{}, {"MinDisparity": -5, "Disp12MaxDiff": 0, "SpeckleWindowSize": 30}])
def test_float_disparities_are_the_same_with_more_bits(settings):
    coarse, fine = (matcher(cv, **settings).compute(*SMALL, ddepth=depth) for depth in (cv.CV_16S, cv.CV_32F))
    assert fine.dtype == np.float32
    assert_array_equal(np.ceil(fine * 16), coarse)
    assert_array_equal(fine * 256 % 1, 0)
    assert (fine * 16 % 1).any()


def test_the_left_right_test_of_a_large_block_uses_the_true_costs():
    """OpenCV misreads its costs beyond a cap of 31. No response here reaches 31, so the cap must not matter."""
    faint = [view // 40 for view in SMALL]
    got = matcher(cv, PreFilterCap=63, Disp12MaxDiff=0).compute(*faint)
    assert_array_equal(got, matcher(cv2, PreFilterCap=31, Disp12MaxDiff=0).compute(*faint))
    assert (got != matcher(cv, PreFilterCap=63).compute(*faint)).any()


def test_settings_start_as_opencvs_and_read_back():
    ours, theirs = cv.StereoBM.create(), cv2.StereoBM.create()
    names = [name[3:] for name in dir(theirs) if name.startswith("set")]
    for name in names:
        value = (1, 2, 30, 40) if "ROI" in name else {"NumDisparities": 32, "PreFilterType": 0}.get(name, 7)
        assert getattr(ours, f"get{name}")() == getattr(theirs, f"get{name}")()
        getattr(ours, f"set{name}")(value)
        getattr(theirs, f"set{name}")(value)
    assert [getattr(ours, f"get{name}")() for name in names] == [getattr(theirs, f"get{name}")() for name in names]


def test_the_valid_region_equals_opencvs():
    rng = np.random.default_rng(0)
    for _ in range(200):
        rois = [(*rng.integers(-9, 30, 2).tolist(), *rng.integers(0, 200, 2).tolist()) for _ in range(2)]
        arguments = *rois, int(rng.integers(-40, 9)), int(rng.integers(1, 64)), int(rng.integers(1, 30))
        assert cv.getValidDisparityROI(*arguments) == cv2.getValidDisparityROI(*arguments)


def test_a_disparity_that_points_outside_the_image_is_left_alone():
    disparity = np.int16([[0, 0, 32767, -32768, 0, 0]])
    assert_array_equal(cv.validateDisparity(disparity.copy(), np.zeros((1, 6), np.int32), 0, 1), disparity)


def test_speckles_are_removed_within_a_view_and_nowhere_else():
    pixels = np.random.default_rng(1).integers(0, 4, (30, 50), np.int16)
    whole = cv.UMat(pixels)
    cv.filterSpeckles(cv.UMat(whole, (3, 20), (5, 44)), -1, 2, 0)
    pixels[3:20, 5:44] = cv2.filterSpeckles(pixels[3:20, 5:44].copy(), -1, 2, 0)[0]
    assert_array_equal(whole.get(), pixels)


GRAY, MAP = np.zeros((30, 90), np.uint8), np.arange(12, dtype=np.int16).reshape(3, 4)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda dst: matcher(cv).compute(GRAY, GRAY[1:], dst), "right is 90x29 CV_8UC1; its size must match left"),
        (lambda dst: matcher(cv).compute(GRAY, GRAY.astype(np.int16), dst), "its depth must match left"),
        (lambda dst: matcher(cv).compute(*[cv2.merge([GRAY] * 3)] * 2, dst), "channels must be 1"),
        (lambda dst: matcher(cv).compute(GRAY[:0], GRAY[:0], dst), "left is empty"),
        (lambda dst: matcher(cv).compute(GRAY, GRAY, dst, cv.CV_8U), "ddepth is CV_8U; it must be -1, CV_16S or"),
        (lambda dst: matcher(cv, block=31).compute(GRAY, GRAY, dst), "blockSize is 31; it must be less than both"),
        (lambda dst: matcher(cv, MinDisparity=2**31 - 1).compute(GRAY, GRAY, dst), "within -2047 to 2047"),
        (lambda dst: matcher(cv, MinDisparity=-(2**31)).compute(GRAY, GRAY, dst), "within -2047 to 2047"),
        (lambda dst: matcher(cv, 4096).compute(GRAY, GRAY, dst), "numDisparities is 4096"),
        (lambda _: matcher(cv, 24), "numDisparities is 24; it must be a positive multiple of 16"),
        (lambda _: matcher(cv, block=8), "blockSize is 8; it must be odd, from 5 to 255"),
        (lambda _: matcher(cv, PreFilterSize=257), "preFilterSize is 257"),
        (lambda _: matcher(cv, PreFilterCap=64), "preFilterCap is 64; it must be 1 to 63"),
        (lambda _: matcher(cv, PreFilterType=2), "preFilterType is 2"),
        (lambda _: matcher(cv, TextureThreshold=-1), "textureThreshold is -1"),
        (lambda _: matcher(cv, UniquenessRatio=-1), "uniquenessRatio is -1"),
        (lambda dst: cv.filterSpeckles(dst, 1e6, 5, 1), "newVal is 1000000; it must be -32768 to 32767"),
        (lambda dst: cv.filterSpeckles(dst, np.nan, 5, 1), "newVal is NaN"),
        (lambda dst: cv.filterSpeckles(dst, 0, 5, np.nan), "maxDiff is NaN"),
        (lambda _: cv.filterSpeckles(MAP.astype(np.float32), 0, 5, 1), "its depth must be CV_8U or CV_16S"),
        (lambda dst: cv.validateDisparity(dst, MAP[1:], 0, 16), "its size must match disparity"),
        (lambda dst: cv.validateDisparity(dst, MAP.astype(np.float32), 0, 16), "cost is 4x3 CV_32FC1"),
        (lambda dst: cv.validateDisparity(dst, MAP, 0, 0), "numberOfDisparities is 0; it must be positive"),
    ],
)
def test_bad_input_is_refused(call, message):
    assert_refused(call, message, MAP)
