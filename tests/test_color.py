"""Colour conversions: what the conformance cases do not draw."""

import clvision
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from pixels import noise


def test_every_code_of_opencv_exists_with_its_value():
    theirs = {name: getattr(cv2, name) for name in dir(cv2) if name.startswith("COLOR_") and "2" in name}
    assert {name: getattr(clvision, name, None) for name in theirs} == theirs


@pytest.mark.parametrize("name", ["BGR2HSV", "BGR2Lab", "Lab2BGR", "Luv2BGR"])
def test_table_driven_conversions_are_exact_for_every_colour(name):
    every = np.arange(1 << 24, dtype="<u4").view(np.uint8).reshape(4096, 4096, 4)[..., :3].copy()
    code = getattr(cv2, f"COLOR_{name}")
    assert cv2.norm(clvision.cvtColor(every, code), cv2.cvtColor(every, code), cv2.NORM_INF) == 0


def test_vng_matches_opencv_and_can_add_alpha():
    mosaic = noise(21, 34)
    got = clvision.cvtColor(mosaic, cv2.COLOR_BayerGR2BGR_VNG, dstCn=4)
    assert cv2.norm(got[..., :3].copy(), cv2.cvtColor(mosaic, cv2.COLOR_BayerGR2BGR_VNG), cv2.NORM_INF) <= 1
    assert (got[..., 3] == 255).all()


def test_two_planes_take_chroma_of_one_channel():
    frame = noise(9, 10)
    got = clvision.cvtColorTwoPlane(frame[:6], frame[6:], cv2.COLOR_YUV2RGB_NV12)
    assert_array_equal(got, cv2.cvtColor(frame, cv2.COLOR_YUV2RGB_NV12))


@pytest.mark.parametrize(
    ("src", "name", "dst_cn", "message"),
    [
        (noise(4, 4), "BGR2HSV", 0, "src is 4x4 CV_8UC1; its number of channels must be 3 or 4"),
        (noise(4, 4, 3).astype(np.uint16), "BGR2Lab", 0, "its depth must be CV_8U or CV_32F"),
        (noise(4, 4, 3), "BGR2GRAY", 3, "dstCn is 3; for COLOR_BGR2GRAY it must be 0 or 1"),
        (noise(4, 4, 3), "HSV2BGR", 2, "dstCn is 2; for COLOR_HSV2BGR it must be 0, 3 or 4"),
        (noise(6, 5), "YUV2BGR_NV12", 0, "src is 5x6 CV_8UC1; a 4:2:0 frame must have an even width"),
        (noise(4, 4), "YUV2GRAY_420", 0, "3 rows for each 2 of its picture"),
        (noise(3, 4, 3), "BGR2YUV_I420", 0, "src is 4x3 CV_8UC3; for 4:2:0 its width and height must be even"),
        (noise(2, 3, 2), "YUV2BGR_YUY2", 0, "src is 3x2 CV_8UC2; for 4:2:2 its width must be even"),
        (noise(2, 3, 3), "BGR2YUV_UYVY", 0, "for 4:2:2 its width must be even"),
        (noise(2, 9), "BayerBG2BGR", 0, "a mosaic must have at least 3 rows and 3 columns"),
        (noise(9, 9).astype(np.uint16), "BayerBG2BGR_VNG", 0, "its depth must be CV_8U"),
        (noise(4, 4, 3), "COLORCVT_MAX", 0, "code is 155; it must be"),
    ],
)
def test_a_refused_conversion_leaves_dst_alone(src, name, dst_cn, message):
    dst = clvision.UMat(noise(2, 3))
    with pytest.raises(clvision.error, match=f"cvtColor: .*{message}"):
        clvision.cvtColor(src, getattr(cv2, f"COLOR_{name}"), dst, dst_cn)
    assert_array_equal(dst.get(), noise(2, 3))


@pytest.mark.parametrize(
    ("luma", "chroma", "code", "message"),
    [
        (noise(4, 4), noise(2, 2, 2), cv2.COLOR_YUV2BGR_I420, "code is COLOR_YUV2BGR_I420; it must convert NV12"),
        (noise(4, 4), noise(2, 3, 2), cv2.COLOR_YUV2BGR_NV12, "src2 is 3x2 CV_8UC2; it must have a pair of bytes"),
        (noise(4, 5), noise(2, 2, 2), cv2.COLOR_YUV2BGR_NV12, "src1 is 5x4 CV_8UC1; for 4:2:0"),
    ],
)
def test_refused_planes_leave_dst_alone(luma, chroma, code, message):
    dst = clvision.UMat(noise(2, 3))
    with pytest.raises(clvision.error, match=f"cvtColorTwoPlane: {message}"):
        clvision.cvtColorTwoPlane(luma, chroma, code, dst)
    assert_array_equal(dst.get(), noise(2, 3))


def test_demosaicing_takes_only_bayer_codes():
    with pytest.raises(clvision.error, match="demosaicing: code is COLOR_GRAY2BGR; it must convert a Bayer mosaic"):
        clvision.demosaicing(noise(4, 4), cv2.COLOR_GRAY2BGR)
