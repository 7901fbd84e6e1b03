"""Filters, morphology and pyramids: what the conformance cases do not draw."""

import re

import clvision
import cv2
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

GRAY = np.random.default_rng(0).integers(0, 256, (37, 53), np.uint8)
FLOATS = GRAY.astype(np.float32)
CROSS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
INNER = (slice(5, 30), slice(4, 45))


def inner_view(pixels):
    return clvision.UMat(clvision.UMat(pixels), *((part.start, part.stop) for part in INNER))


def assert_same(got, want):
    assert (got.dtype, got.shape) == (want.dtype, want.shape)
    assert_allclose(got, want, rtol=1e-7 if got.dtype == np.float32 else 1e-12)


@pytest.mark.parametrize("ktype", [cv2.CV_32F, cv2.CV_64F])
def test_gaussian_and_derivative_kernels_are_opencvs(ktype):
    for size in (1, 2, 3, 4, 5, 7, 9, 10, 11, 101):
        for sigma in (0, -1, 0.8, 12):
            assert_same(clvision.getGaussianKernel(size, sigma, ktype), cv2.getGaussianKernel(size, sigma, ktype))
    for orders in [(1, 0, -1), (0, 1, 0), (1, 0, 1), (0, 2, 1), (1, 1, 3), (2, 1, 5), (4, 0, 7), (1, 3, 15)]:
        for normalize in (False, True):
            got, want = (cv.getDerivKernels(*orders, normalize=normalize, ktype=ktype) for cv in (clvision, cv2))
            assert_same(np.vstack(got), np.vstack(want))


@pytest.mark.parametrize("shape", [cv2.MORPH_RECT, cv2.MORPH_CROSS, cv2.MORPH_ELLIPSE, cv2.MORPH_DIAMOND])
def test_structuring_elements_are_opencvs(shape):
    for size in [(width, height) for width in (*range(1, 13), 51, 200) for height in (*range(1, 13), 51, 99)]:
        for anchor in [(-1, -1), (0, size[1] - 1)]:
            assert_same(*(cv.getStructuringElement(shape, size, anchor) for cv in (clvision, cv2)))


def test_a_pyramid_repeats_pyr_down():
    colour = cv2.merge([GRAY, GRAY[::-1], ~GRAY])
    levels = clvision.buildPyramid(colour, 7)
    assert len(levels) == 8
    for level in levels:
        assert_array_equal(level, colour, strict=True)
        colour = cv2.pyrDown(colour)


def test_only_the_first_pass_of_morphology_reads_the_parent():
    eroded = cv2.erode(GRAY, CROSS)[INNER].copy()
    assert_array_equal(clvision.erode(inner_view(GRAY), CROSS, iterations=2).get(), cv2.erode(eroded, CROSS))
    opened = clvision.morphologyEx(inner_view(GRAY), cv2.MORPH_OPEN, CROSS)
    assert_array_equal(opened.get(), cv2.dilate(eroded, CROSS))


def test_an_element_without_places_has_its_first_as_in_opencv():
    assert_array_equal(clvision.erode(GRAY, 0 * CROSS), cv2.erode(GRAY, 0 * CROSS))


def test_the_default_border_value_can_be_passed():
    neutral = clvision.morphologyDefaultBorderValue()
    assert_array_equal(clvision.erode(GRAY, CROSS, borderValue=neutral), cv2.erode(GRAY, CROSS))


def test_many_iterations_of_a_rectangle_reach_the_whole_image():
    assert_array_equal(clvision.dilate(GRAY // 2, None, iterations=32767), np.full_like(GRAY, GRAY.max() // 2))


def test_nan_and_huge_values_stay_inside_their_boxes():
    pixels, want = FLOATS.copy(), cv2.blur(FLOATS, (21, 21))
    pixels[3, 3], pixels[30, 45] = np.nan, 1e30
    got = clvision.blur(pixels, (21, 21))
    want[:14, :14], want[20:, 35:] = np.nan, got[20:, 35:]
    assert_allclose(got, want, rtol=1e-5)


def test_a_zero_coefficient_does_not_spread_nan():
    pixels, kernel = FLOATS.copy(), CROSS.astype(np.float32)
    pixels[10, 10] = np.nan
    assert_allclose(clvision.filter2D(pixels, -1, kernel), cv2.filter2D(pixels, -1, kernel), rtol=1e-6)


def test_bilateral_filter_fills_in_nan():
    pixels = FLOATS.copy()
    pixels[10, 10:12] = np.nan
    assert_allclose(clvision.bilateralFilter(pixels, 5, 60, 2), cv2.bilateralFilter(pixels, 5, 60, 2), atol=255e-4)


def test_a_zero_sigma_or_a_median_of_one_copies():
    assert_array_equal(clvision.bilateralFilter(GRAY, 5, 30, 0), cv2.bilateralFilter(GRAY, 5, 30, 0))
    assert_array_equal(clvision.medianBlur(GRAY, 1), GRAY)


@pytest.mark.parametrize("side", [15, 257])
def test_a_median_counts_a_window_of_one_value(side):
    pixels = np.where(np.arange(24) < 12, np.uint8(0), np.uint8(255))[None].repeat(3, 0)
    assert_array_equal(clvision.medianBlur(pixels, side), pixels)


def test_spatial_gradient_refuses_one_matrix_for_both_results():
    both = clvision.UMat(np.zeros(GRAY.shape, np.int16))
    with pytest.raises(clvision.error, match="dx and dy share memory"):
        clvision.spatialGradient(GRAY, both, both)


COLOUR, WRAP = cv2.merge([GRAY] * 3), {"borderType": cv2.BORDER_WRAP}
REFUSALS = [
    ("blur", (GRAY, (0, 3)), {}, "ksize is 0x3; each side must be from 1 to 32767"),
    ("blur", (GRAY, (3, 40000)), {}, "ksize is 3x40000"),
    ("blur", (GRAY, (3, 3)), {"anchor": (3, 0)}, "anchor is (3, 0); it must lie inside the kernel, which is 3x3"),
    ("blur", (GRAY, (3, 3)), WRAP, "borderType is BORDER_WRAP; it must be BORDER_CONSTANT"),
    ("blur", (GRAY, (3, 3)), {"borderType": 5}, "borderType is 5"),
    ("blur", (GRAY[:0], (3, 3)), {}, "src is empty"),
    ("boxFilter", (GRAY, cv2.CV_16F, (3, 3)), {}, "ddepth is CV_16F"),
    ("sqrBoxFilter", (GRAY.astype(np.int32), -1, (3, 3)), {}, "its depth must be CV_8U"),
    ("filter2D", (GRAY, -1, None), {}, "kernel is empty"),
    ("filter2D", (GRAY, -1, np.ones((3, 3, 2))), {}, "kernel has 2 channels; it must have 1"),
    ("filter2D", (GRAY, -1, CROSS), {"anchor": (0, -2)}, "anchor is (0, -2)"),
    ("sepFilter2D", (GRAY, -1, CROSS[0], CROSS), {}, "kernelY is 3x3; it must be one row or one column"),
    ("GaussianBlur", (GRAY, (4, 5), 0), {}, "ksize is 4x5; each side must be odd"),
    ("Sobel", (GRAY, -1, 3, 0), {}, "dx is 3 and dy is 0; for ksize 3 each must be below 3"),
    ("Scharr", (GRAY, -1, 1, 1), {}, "for Scharr's filter one must be 1 and the other 0"),
    ("Laplacian", (GRAY, -1), {"ksize": 4}, "ksize is 4; it must be odd and from 1 to 31"),
    ("Laplacian", (GRAY, -1), {"ksize": -1}, "ksize is -1"),
    ("medianBlur", (GRAY, 4), {}, "ksize is 4; it must be odd and from 1 to 1023"),
    ("medianBlur", (GRAY, -3), {}, "ksize is -3"),
    ("medianBlur", (FLOATS, 9), {}, "above 7 its depth must be CV_8U"),
    ("bilateralFilter", (GRAY, 0, 10, 1e9), {}, "it must be at most 511"),
    ("bilateralFilter", (GRAY, 5, np.nan, 1), {}, "sigmaColor is NaN"),
    ("bilateralFilter", (COLOUR[..., :2], 5, 1, 1), {}, "its number of channels must be 1 or 3"),
    ("adaptiveThreshold", (GRAY, 255, 0, 0, 1, 0), {}, "blockSize is 1; it must be odd and from 3"),
    ("adaptiveThreshold", (GRAY, 255, 0, cv2.THRESH_TRUNC, 3, 0), {}, "thresholdType is 2"),
    ("adaptiveThreshold", (GRAY, 255, 2, 0, 3, 0), {}, "adaptiveMethod is 2"),
    ("erode", (GRAY, CROSS), {"iterations": -1}, "iterations is -1; it must be from 0 to 32767"),
    ("dilate", (GRAY, CROSS), WRAP, "borderType is BORDER_WRAP"),
    ("dilate", (cv2.merge([GRAY] * 5), CROSS), {"borderValue": (1, 2)}, "for 5 channels it must have one value"),
    ("morphologyEx", (GRAY, 8, CROSS), {}, "op is 8"),
    ("morphologyEx", (COLOUR, cv2.MORPH_HITMISS, CROSS), {}, "its number of channels must be 1"),
    ("pyrDown", (GRAY,), {"dstsize": (10, 19)}, "dstsize is 10x19; twice each side must be within 2 of src"),
    ("pyrDown", (GRAY,), {"borderType": cv2.BORDER_CONSTANT}, "borderType is BORDER_CONSTANT"),
    ("pyrUp", (GRAY,), {"dstsize": (108, 74)}, "dstsize is 108x74; each side must be within 1 of twice src"),
    ("pyrUp", (GRAY,), {"borderType": cv2.BORDER_REFLECT}, "borderType is 2; it must be BORDER_DEFAULT"),
]


@pytest.mark.parametrize(("name", "args", "kwargs", "message"), REFUSALS)
def test_bad_input_is_refused_and_leaves_dst(name, args, kwargs, message):
    dst = clvision.UMat(GRAY)
    with pytest.raises(clvision.error, match=f"{name}: .*{re.escape(message)}"):
        getattr(clvision, name)(*args, dst=dst, **kwargs)
    assert_array_equal(dst.get(), GRAY, strict=True)


@pytest.mark.parametrize(
    ("name", "args", "message"),
    [
        ("getGaussianKernel", (0, 1), "ksize is 0; it must be from 1 to 32767"),
        ("getGaussianKernel", (3, 1, cv2.CV_8U), "ktype is CV_8U; it must be CV_32F or CV_64F"),
        ("getDerivKernels", (0, 0, 3), "one must be positive"),
        ("getStructuringElement", (4, (3, 3)), "shape is 4"),
        ("getStructuringElement", (0, (30000, 30000)), "its area must be at most"),
        ("buildPyramid", (GRAY, -1), "maxlevel is -1; it must be from 0 to 255"),
        ("spatialGradient", (GRAY, None, None, 5), "ksize is 5; it must be 3"),
    ],
)
def test_other_bad_input_is_refused(name, args, message):
    with pytest.raises(clvision.error, match=f"{name}: .*{re.escape(message)}"):
        getattr(clvision, name)(*args)


def test_pyramids_and_medians_take_many_channels():
    pixels = np.random.default_rng(1).integers(0, 256, (9, 11, 100), np.uint8)
    for call in (lambda cv: cv.pyrDown(pixels), lambda cv: cv.pyrUp(pixels), lambda cv: cv.medianBlur(pixels, 3)):
        assert_array_equal(call(clvision), call(cv2), strict=True)


@pytest.mark.parametrize(
    "call",
    [
        lambda image: clvision.GaussianBlur(image, (45, 45), 0, dst=image),
        lambda image: clvision.Sobel(image, -1, 1, 0, dst=image, ksize=15),
        lambda image: clvision.blur(image, (301, 301), dst=image),
        lambda image: clvision.morphologyEx(image, clvision.MORPH_GRADIENT, np.ones((41, 41), np.uint8), dst=image),
    ],
)
def test_scratch_is_at_most_four_times_the_image(call):
    pixels = np.zeros((512, 512, 5), np.uint8)
    image = clvision.UMat(pixels)
    clvision.ocl.trimMemory()
    call(image)
    # Every scratch buffer has gone back to the pool.
    assert 0 < clvision.ocl.pooledBytes() <= 4 * pixels.nbytes
