"""Reductions: what the conformance cases do not draw."""

import os
import subprocess
import sys

import clvision
import cv2
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from refusal import assert_refused


def noise(shape, dtype=np.uint8):
    return np.random.default_rng(0).uniform(0, 256, shape).astype(dtype)


GRAY, BGR, FLOATS = noise((4, 6)), noise((4, 6, 3)), noise((4, 6), np.float32)
EMPTY = np.zeros((0, 0), np.uint8)


def test_integer_sums_are_exact_past_32_bits():
    bright = np.full((4300, 4001), 255, np.uint8)
    image = clvision.UMat(bright)
    assert clvision.dot(image, image) == 255 * 255 * bright.size
    assert [each.get().item() for each in clvision.meanStdDev(image)] == [255, 0]
    assert clvision.moments(image)["m10"] == 255 * 4300 * 4000 * 4001 // 2
    assert clvision.sumElems(np.full((2400, 2400, 3), 255, np.uint8).repeat(3, 0))[2] == 255 * 3 * 2400 * 2400


def test_32_bit_sums_and_differences_do_not_wrap():
    low, high = np.int32([[-(2**31), 5]]), np.int32([[2**31 - 1, 3]])
    assert clvision.norm(low, high, cv2.NORM_L1) == 2**32 + 1
    assert clvision.sumElems(np.full((3, 5), 2**31 - 1, np.int32))[0] == 15 * (2**31 - 1)


def test_a_small_deviation_survives_a_large_mean():
    image = 1000 + noise((300, 400), np.float32) / 1000
    assert_allclose(clvision.meanStdDev(image)[1].item(), image.std(dtype=np.float64), rtol=1e-5)


def test_ties_go_to_the_first_place_and_nan_is_skipped():
    image = np.full((900, 1100), np.nan, np.float32)
    assert clvision.minMaxLoc(image) == (0, 0, (-1, -1), (-1, -1))
    image[[899, 500, 500, 700], [0, 1099, 1050, 3]] = np.inf
    assert clvision.minMaxLoc(image) == (np.inf, np.inf, (1050, 500), (1050, 500))
    image[[20, 20, 800], [9, 7, 1]] = 0.0, 0.0, -0.0
    assert clvision.minMaxLoc(image) == (0, np.inf, (7, 20), (1050, 500))


def test_four_dimensions_reduce_and_give_an_index_for_each():
    block = noise((3, 4, 5, 6), np.float32)
    view, part = clvision.UMat(clvision.UMat(block), [(1, 3), (0, 4), (2, 5), (1, 5)]), block[1:3, :, 2:5, 1:5]
    places = (np.unravel_index(index, part.shape) for index in (part.argmin(), part.argmax()))
    assert clvision.minMaxIdx(view) == (part.min(), part.max(), *places)
    with pytest.raises(clvision.error, match="minMaxIdx takes more"):
        clvision.minMaxLoc(view)


@pytest.mark.parametrize("shape", [(70000, 3), (3, 70000), (700, 900)])
def test_reduce_takes_any_shape(shape):
    image = noise(shape)
    assert_array_equal(clvision.reduce(image, 0, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel(), image.sum(0))
    assert_array_equal(clvision.reduce(image, 1, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel(), image.sum(1))


def test_find_non_zero_keeps_row_order_across_groups():
    image = noise((900, 1101)) // 200
    assert_array_equal(clvision.findNonZero(image), cv2.findNonZero(image))
    assert clvision.findNonZero(0 * image) is None


@pytest.mark.parametrize(
    ("name", "twin", "images"),
    [
        ("sumElems", "sumOnDevice", [BGR]),
        ("mean", "meanOnDevice", [GRAY]),
        ("countNonZero", "countNonZeroOnDevice", [GRAY]),
        ("minMaxLoc", "minMaxLocOnDevice", [FLOATS]),
        ("norm", "normOnDevice", [GRAY]),
        ("norm", "normDiffOnDevice", [GRAY, GRAY[::-1]]),
        ("PSNR", "PSNROnDevice", [GRAY, GRAY[::-1]]),
        ("dot", "dotOnDevice", [GRAY, GRAY[::-1]]),
        ("moments", "momentsOnDevice", [GRAY]),
    ],
)
def test_a_result_can_stay_on_the_device(name, twin, images):
    want = getattr(clvision, name)(*images)
    want = np.hstack(list(want.values()) if isinstance(want, dict) else want if isinstance(want, tuple) else [want])
    canvas = np.full((3, want.size + 2), -7.0)
    parent = clvision.UMat(canvas)
    getattr(clvision, twin)(*map(clvision.UMat, images), dst=clvision.UMat(parent, (1, 2), (1, want.size + 1)))
    canvas[1, 1:-1] = want
    assert_array_equal(parent.get(), canvas)


def test_moments_are_in_opencvs_order_and_give_its_invariants():
    image = np.tril(noise((40, 60)))
    got, want = clvision.moments(image), cv2.moments(image)
    assert list(got) == list(want)
    assert_allclose(clvision.HuMoments(got), cv2.HuMoments(want), rtol=1e-6)


@pytest.mark.parametrize("name", ["sumElems", "mean", "countNonZero", "findNonZero", "minMaxLoc", "norm", "moments"])
def test_empty_images_give_what_opencv_gives(name):
    assert getattr(clvision, name)(EMPTY) == getattr(cv2, name)(EMPTY)


def test_a_device_without_doubles_agrees():
    """Runs float sums, integer sums and divisions as pairs of floats."""
    cases = "test_matches_opencv[mean_std_dev-0]", "test_matches_opencv[normalize-0]", "test_matches_opencv[moments-0]"
    tests = [f"{os.path.dirname(__file__)}/conformance/test_conformance.py::{case}" for case in cases]
    variables = os.environ | {"OPENCV_OPENCL_BUILD_EXTRA_OPTIONS": "-D FLOAT_PAIRS"}
    done = subprocess.run([sys.executable, "-m", "pytest", "-q", *tests], env=variables, capture_output=True, text=True)
    assert "3 passed" in done.stdout, done.stdout


BAD_CALLS = {
    "its number of channels must be 1, 2, 3 or 4": lambda dst: clvision.sumOnDevice(noise((2, 2, 5)), dst),
    "src is 6x4 CV_16FC1; its depth": lambda dst: clvision.sumElems(FLOATS.astype(np.float16)),
    "mean: mask is 6x2 CV_8UC1; its size": lambda dst: clvision.mean(GRAY, GRAY[:2]),
    "meanStdDev: src is empty": lambda dst: clvision.meanStdDev(EMPTY, dst),
    "countNonZero: src is 6x4 CV_8UC3": lambda dst: clvision.countNonZero(BGR),
    "findNonZero: src is 6x4 CV_8UC3": lambda dst: clvision.findNonZero(BGR, dst),
    "minMaxLoc: src is 6x4 CV_8UC3": lambda dst: clvision.minMaxLoc(BGR),
    "norm: normType is 3; it must be NORM_INF": lambda dst: clvision.norm(GRAY, 3),
    "src1 is 6x4 CV_32FC1; its depth must be CV_8U": lambda dst: clvision.norm(FLOATS, cv2.NORM_HAMMING),
    "src2 is 6x4 CV_32FC1; its depth must match src1": lambda dst: clvision.normDiffOnDevice(GRAY, FLOATS, dst),
    "PSNR: src2 is 6x2 CV_8UC1; its size": lambda dst: clvision.PSNR(GRAY, GRAY[:2]),
    "dot: src2 is 6x4 CV_8UC3; its channels": lambda dst: clvision.dot(GRAY, BGR),
    "norm_type is 5": lambda dst: clvision.normalize(GRAY, dst, norm_type=cv2.NORM_L2SQR),
    "NORM_MINMAX and a mask": lambda dst: clvision.normalize(BGR, dst, 0, 1, cv2.NORM_MINMAX, mask=GRAY),
    "dim is 2": lambda dst: clvision.reduce(GRAY, 2, cv2.REDUCE_MAX, dst),
    "dtype is CV_8U; for REDUCE_SUM": lambda dst: clvision.reduce(GRAY, 0, cv2.REDUCE_SUM, dst),
    "reduce: src is empty": lambda dst: clvision.reduce(EMPTY, 0, cv2.REDUCE_MAX, dst),
    "moments: array is 6x4 CV_8UC3": lambda dst: clvision.moments(BGR),
    "HuMoments: m is 3; it must be a dict": lambda dst: clvision.HuMoments(3),
}


@pytest.mark.parametrize("message", BAD_CALLS)
def test_bad_input_is_refused_and_changes_nothing(message):
    assert_refused(BAD_CALLS[message], message, GRAY)
