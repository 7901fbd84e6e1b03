"""Small calls that OpenCV's UMat gets wrong, where no other file covers them."""

import operator

import clvision as cv
import cv2
import numpy as np
import pytest

PIXELS = np.random.default_rng(0).integers(0, 256, (19, 23, 3), np.uint8)


def test_a_view_keeps_its_pixels_when_its_parent_is_released():
    view = cv.UMat(cv.UMat(PIXELS), (1, 18), (3, 20))
    rivals = [cv.UMat(~PIXELS) for _ in range(4)]
    assert np.array_equal(view.get(), PIXELS[1:18, 3:20])
    assert all(np.array_equal(rival.get(), ~PIXELS) for rival in rivals)


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (5, 2)])
def test_a_filter_may_be_a_hundred_times_as_long_as_the_image(shape):
    image, taps = PIXELS[: shape[0], : shape[1], 0] / np.float32(255), cv2.getGaussianKernel(901, 150, cv2.CV_32F)
    assert np.allclose(cv.sepFilter2D(image, -1, taps, taps), cv2.sepFilter2D(image, -1, taps, taps), atol=1e-4)


@pytest.mark.parametrize("level", [0, 255])
def test_a_flat_image_at_either_end_of_its_range_has_both_extremes_at_its_first_pixel(level):
    assert cv.minMaxLoc(np.full((33, 70), level, np.uint8)) == (level, level, (0, 0), (0, 0))


@pytest.mark.parametrize("name", ["eq", "ne", "le", "gt"])
def test_nan_compares_as_ieee_754_says(name):
    left, right = np.meshgrid(*[np.float32([np.nan, -np.inf, 0, 1])] * 2)
    got = cv.compare(left, right, getattr(cv, f"CMP_{name.upper()}"))
    assert np.array_equal(got, getattr(operator, name)(left, right) * 255)
