"""Resize, warps and transforms: what the conformance cases do not draw."""

import clvision
import cv2
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from pixels import noise

TURN = cv2.getRotationMatrix2D((20, 11), 25, 0.8)
CAMERA = np.array([[50, 0, 20], [0, 55, 15], [0, 0, 1.0]])
BORDERS = [cv2.BORDER_CONSTANT, cv2.BORDER_REPLICATE, cv2.BORDER_REFLECT, cv2.BORDER_WRAP, cv2.BORDER_REFLECT_101]


IMAGE = noise(31, 43, 3)
FLOAT_MAP = np.zeros((4, 5), np.float32)


@pytest.mark.parametrize(("mode", "steps"), [(cv2.INTER_NEAREST, 0), (cv2.INTER_LINEAR, 0), (cv2.INTER_CUBIC, 1)])
def test_a_transparent_border_keeps_an_array_given_as_dst(mode, steps):
    got, want = (
        module.warpAffine(IMAGE, TURN, (70, 50), noise(50, 70, 3, seed=1), mode, cv2.BORDER_TRANSPARENT)
        for module in (clvision, cv2)
    )
    assert cv2.norm(got, want, cv2.NORM_INF) <= steps


def test_a_transparent_border_shows_the_source_in_place_and_zero_in_a_new_dst():
    image = clvision.UMat(IMAGE)
    fresh = clvision.warpAffine(image, TURN, None, borderMode=cv2.BORDER_TRANSPARENT, borderValue=(9, 9, 9))
    clvision.warpAffine(image, TURN, None, image, borderMode=cv2.BORDER_TRANSPARENT)
    for got, background in ((fresh, np.zeros_like(IMAGE)), (image, IMAGE.copy())):
        assert_array_equal(got.get(), cv2.warpAffine(IMAGE, TURN, None, background, borderMode=cv2.BORDER_TRANSPARENT))


def test_filters_refuse_a_transparent_border():
    with pytest.raises(clvision.error, match="borderType is 5"):
        clvision.GaussianBlur(IMAGE, (3, 3), 0, borderType=cv2.BORDER_TRANSPARENT)


@pytest.mark.parametrize("border", BORDERS)
def test_wild_coordinates_lie_outside(border):
    wild = np.float32([np.nan, np.inf, -np.inf, 1e30, -1e30, 3e9, -3e9, -1e6, -40000, -32768, 32767, -1, 5.5])
    if border in BORDERS[:2]:
        wild = np.append(wild, np.float32([1e6, 40000.3]))
    maps = np.meshgrid(wild, wild)
    got, want = (module.remap(IMAGE, *maps, 1, borderMode=border, borderValue=(1, 2, 3)) for module in (clvision, cv2))
    assert_array_equal(got, want)


@pytest.mark.parametrize("scale", [1e-300, 1e-30, 1e12, 1e300])
@pytest.mark.parametrize("border", [cv2.BORDER_REPLICATE, cv2.BORDER_WRAP])
def test_extreme_transforms_read_only_the_view(scale, border):
    parent = np.zeros((20, 30, 3), np.uint8)
    parent[5:15, 5:25] = 7
    view = clvision.UMat(clvision.UMat(parent), (5, 15), (5, 25))
    matrix = np.array([[scale, -scale, 3], [1, scale, -scale], [scale / 7, -1, 1]])
    for flags in (cv2.INTER_LINEAR, cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP):
        assert (clvision.warpAffine(view, matrix[:2], (70, 9), flags=flags, borderMode=border).get() == 7).all()
        assert (clvision.warpPerspective(view, matrix, (70, 9), flags=flags, borderMode=border).get() == 7).all()


def test_singular_transforms_and_the_horizon_sample_the_origin():
    singular, through_horizon = np.array([[1.0, 2, 3], [2, 4, 6], [0, 0, 1]]), [[1, 0, 0], [0, 1, 0], [0, -0.125, 1]]
    assert (clvision.warpAffine(IMAGE, singular[:2], (9, 9)) == IMAGE[0, 0]).all()
    assert (clvision.warpPerspective(IMAGE, singular, (9, 9)) == IMAGE[0, 0]).all()
    got = clvision.warpPerspective(IMAGE, through_horizon, (9, 12), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    assert (got[8] == IMAGE[0, 0]).all()


def test_warps_keep_their_precision_far_from_the_origin():
    image, homography = noise(12, 30000, 3), np.array([[1.0123, 0.0317, -9.1], [1.1e-4, 0.9813, 0.6], [4e-7, 6e-6, 1]])
    assert_array_equal(clvision.warpAffine(image, homography[:2], None), cv2.warpAffine(image, homography[:2], None))
    differs = clvision.warpPerspective(image, homography, None) != cv2.warpPerspective(image, homography, None)
    assert differs.mean() < 1e-4


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (30, 25), (300, 1)])
def test_area_over_large_whole_boxes_is_exact(size):
    image = noise(300, 300, 3) | 192
    assert_array_equal(*(module.resize(image, size, interpolation=cv2.INTER_AREA) for module in (clvision, cv2)))


def test_area_spreads_nan_only_to_the_outputs_that_cover_it():
    image = noise(50, 60).astype(np.float32)
    image[::9, ::11] = np.nan
    assert_allclose(*(module.resize(image, (22, 21), interpolation=cv2.INTER_AREA) for module in (clvision, cv2)), 1e-5)


def test_linear_keeps_an_infinity_at_the_right_edge():
    image = noise(4, 5).astype(np.float32)
    image[:, -1] = np.inf
    assert_allclose(*(module.resize(image, (16, 14)) for module in (clvision, cv2)), 1e-5)


def test_nearest_with_fixed_point_maps_rounds_halves_up():
    pixels, phases = np.full((32, 32, 2), 4, np.int16), np.arange(1024, dtype=np.uint16).reshape(32, 32)
    assert_array_equal(*(module.remap(IMAGE, phases, pixels, cv2.INTER_NEAREST) for module in (clvision, cv2)))


def test_transform_makers_match_opencv():
    rng = np.random.default_rng(0)
    for _ in range(20):
        src, dst = (np.float32([[0, 0], [1, 0], [1, 1], [0, 1]] + rng.random((2, 4, 2)) / 3) * 900).tolist()
        src, dst, turn = np.float32(src), np.float32(dst), (src[0], rng.uniform(-400, 400), rng.random())
        assert_allclose(clvision.getRotationMatrix2D(*turn), cv2.getRotationMatrix2D(*turn), 1e-12)
        affine = cv2.getAffineTransform(src[:3], dst[:3])
        assert_allclose(clvision.getAffineTransform(src[:3], dst[:3, None]), affine, 1e-9)
        assert_allclose(clvision.invertAffineTransform(affine), cv2.invertAffineTransform(affine), 1e-12)
        # OpenCV rounds the products in its equations to floats.
        homography = clvision.getPerspectiveTransform(src, dst)
        assert_allclose(homography, cv2.getPerspectiveTransform(src, dst), 1e-3)
        assert_allclose(cv2.perspectiveTransform(np.float64([src]), homography)[0], dst, 1e-11)
    assert clvision.invertAffineTransform(np.float32(TURN)).dtype == np.float32


def test_degenerate_points_give_finite_transforms():
    line, square = np.float32([[0, 0], [1, 1], [2, 2], [3, 3]]), np.float32([[1, 1], [2, 1], [2, 2], [1, 2]])
    assert not clvision.getAffineTransform(line[:3], square[:3]).any()
    assert np.isfinite(clvision.getPerspectiveTransform(line, square)).all()
    swapped = clvision.getPerspectiveTransform(square, np.float32([(1 / x, y / x) for x, y in square]))
    assert_allclose(np.abs(swapped), np.fliplr(np.eye(3)) / np.sqrt(3), atol=1e-12)


@pytest.mark.parametrize(
    ("function", "args", "message"),
    [
        ("resize", (IMAGE, (0, 0)), "dsize is 0x0, fx is 0 and fy is 0; either both sides or both factors"),
        ("resize", (IMAGE, None, None, 0.001, 1), "give a size of 0x31; each side must be 1 to 4194304"),
        ("resize", (IMAGE, None, None, np.inf, 1), "give a size of infx31"),
        ("resize", (IMAGE, None, None, np.nan, 1), "fx is NaN"),
        ("resize", (IMAGE, (5, 5), None, 0, 0, 7), "interpolation is 7; it must be INTER_NEAREST"),
        ("resize", (IMAGE.astype(np.int32), (5, 5)), "src is 43x31 CV_32SC3; its depth must be CV_8U"),
        ("warpAffine", (IMAGE, np.eye(3), None), "M has 3 rows and 3 columns of CV_64FC1; it must have 2 rows"),
        ("warpAffine", (IMAGE, TURN * np.nan, None), "M holds NaN; all its values must be finite"),
        ("warpAffine", (IMAGE, TURN, None, None, cv2.INTER_LINEAR_EXACT), "flags is 5; it must be INTER_NEAREST"),
        ("warpAffine", (IMAGE, TURN, None, None, 1, 6), "borderMode is 6; it must be BORDER_TRANSPARENT"),
        ("warpAffine", (noise(1, 32767), TURN, None), "src is 32767x1 CV_8UC1; each side must be at most 32766"),
        ("warpPerspective", (IMAGE, TURN, None), "M has 2 rows and 3 columns of CV_64FC1; it must have 3 rows"),
        ("remap", (IMAGE, FLOAT_MAP, None, 1), "map1 is 5x4 CV_32FC1 and map2 is empty; they must be"),
        ("remap", (IMAGE, FLOAT_MAP, FLOAT_MAP.T, 1), "map2 is 4x5 CV_32FC1; its size must match map1"),
        ("convertMaps", (FLOAT_MAP, FLOAT_MAP, cv2.CV_64FC1), "dstmap1type is CV_64FC1; it must be CV_16SC2"),
        ("undistort", (IMAGE, CAMERA, np.zeros(6)), "distCoeffs has 6 values in 6 rows; it must be empty, or"),
        ("warpPolar", (IMAGE, (0, 0), (1, 1), np.nan, 1), "maxRadius is NaN"),
        ("warpPolar", (IMAGE, (0, 0), (1, 1), 1, cv2.WARP_POLAR_LOG), "maxRadius is 1; it must be over 1"),
        ("warpPolar", (IMAGE, (0, 0), (np.inf, 1), 5, 1), r"center is \(inf, 1\)"),
        ("warpPolar", (IMAGE, (0, 0), (1, 1), 1e6, 1), "dsize.width is 1000000"),
        ("linearPolar", (IMAGE, (1, 1), -1, 1), "maxRadius is -1; it must be over 0"),
        ("logPolar", (IMAGE, (1, 1), 0, 1), "M is 0; it must be from 1e-9"),
        ("undistort", (IMAGE, TURN, None), "cameraMatrix has 2 rows"),
        ("initUndistortRectifyMap", (CAMERA, None, None, None, (0, 4), cv2.CV_32FC1), "size is 0x4; each side must"),
    ],
)
def test_a_refused_call_leaves_its_output_alone(function, args, message):
    place = {
        "resize": 2,
        "remap": 4,
        "warpPolar": 5,
        "linearPolar": 4,
        "logPolar": 4,
        "initUndistortRectifyMap": 6,
    }.get(function, 3)
    dst = clvision.UMat(noise(2, 3))
    with pytest.raises(clvision.error, match=f"{function}: .*{message}"):
        getattr(clvision, function)(*args[:place], dst, *args[place + 1 :])
    assert_array_equal(dst.get(), noise(2, 3))


def test_transform_makers_refuse_the_wrong_number_of_points():
    with pytest.raises(clvision.error, match=r"getAffineTransform: dst has 4 rows .* it must hold 3 points"):
        clvision.getAffineTransform(np.zeros((3, 2)), np.zeros((4, 2)))


def test_a_polar_warp_keeps_the_pixels_that_have_no_source():
    arguments = noise(20, 30), (25, 40), (8.3, 9.1), 24, cv2.INTER_NEAREST
    want = cv2.warpPolar(*arguments, noise(40, 25, seed=1))
    assert_array_equal(clvision.warpPolar(*arguments, noise(40, 25, seed=1)), want)
