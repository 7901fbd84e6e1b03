"""Non-local means at its limits, and with bad input."""

import clvision as cv
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from refusal import assert_refused
from skimage import data

GRAY = np.random.default_rng(0).integers(0, 256, (9, 12), np.uint8)
COLOUR = cv2.merge([GRAY] * 3)


def test_a_noisy_photo_comes_out_as_opencvs_and_nearer_the_original():
    clean = data.camera()[100:260, 150:450]
    noisy = np.clip(clean + np.random.default_rng(1).normal(0, 12, clean.shape), 0, 255).astype(np.uint8)
    got = cv.fastNlMeansDenoising(noisy, None, 12)
    assert_array_equal(got, cv2.fastNlMeansDenoising(noisy, None, 12))
    assert cv2.PSNR(got, clean) > cv2.PSNR(noisy, clean) + 3


@pytest.mark.parametrize("windows", [(181, 3), (1, 255)])
@pytest.mark.parametrize("h", [200, np.inf, -200, 1e-30])
def test_the_largest_windows_do_not_overflow(windows, h):
    board = (np.indices((4, 6)).sum(0) % 2 * 255).astype(np.uint8)
    assert_array_equal(*(module.fastNlMeansDenoising(board, None, h, *windows) for module in (cv, cv2)))


@pytest.mark.parametrize("h", [[40], (40.0,), np.float32([40])])
def test_a_list_of_strengths_picks_the_overload(h):
    want = cv2.fastNlMeansDenoising(GRAY, h=40)
    assert_array_equal(cv.fastNlMeansDenoising(GRAY, h), want)
    assert_array_equal(cv.fastNlMeansDenoising(GRAY, h=h), want)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda dst: cv.fastNlMeansDenoising(GRAY.astype(np.uint16), dst), "its depth must be CV_8U"),
        (lambda dst: cv.fastNlMeansDenoising(np.zeros((3, 3, 5), np.uint8), dst), "channels must be 1, 2, 3 or 4"),
        (lambda dst: cv.fastNlMeansDenoising(GRAY, dst, np.nan), "h is NaN"),
        (lambda dst: cv.fastNlMeansDenoising(GRAY, dst, 3, 182), "templateWindowSize is 182; it must be 0 to 181"),
        (lambda dst: cv.fastNlMeansDenoising(COLOUR, dst, 3, 104), "templateWindowSize is 104; it must be 0 to 103"),
        (lambda dst: cv.fastNlMeansDenoising(GRAY, dst, 3, 7, -1), "searchWindowSize is -1; it must be 0 to 255"),
        (lambda dst: cv.fastNlMeansDenoising(COLOUR, [1, 2], dst), "h has 2 values; it must have 1, or 1 for each"),
        (lambda dst: cv.fastNlMeansDenoising(GRAY, [1], dst, normType=cv.NORM_INF), "normType is NORM_INF"),
        (lambda dst: cv.fastNlMeansDenoisingColored(GRAY, dst), "channels must be 3 or 4"),
        (lambda dst: cv.fastNlMeansDenoisingColored(COLOUR, dst, 3, np.nan), "hColor is NaN"),
    ],
)
def test_bad_input_is_refused(call, message):
    assert_refused(call, message, GRAY)
