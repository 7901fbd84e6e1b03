"""Histograms, thresholds and integrals: what the conformance cases do not draw."""

import clvision
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal


def noise(shape, dtype=np.uint8, high=256):
    return np.random.default_rng(0).integers(0, high, shape).astype(dtype)


@pytest.mark.parametrize("shape", [(1, 1), (3, 50), (64, 61), (61, 64), (515, 1030)])
@pytest.mark.parametrize("grid", [(8, 8), (1, 2), (13, 5)])
def test_clahe_reflects_where_tiles_pass_the_edge(shape, grid):
    image = noise(shape, high=90)
    assert_array_equal(clvision.createCLAHE(2.5, grid).apply(image), cv2.createCLAHE(2.5, grid).apply(image))


@pytest.mark.parametrize("margin", [1, 3, 20])
def test_clahe_on_a_view_reads_the_parent(margin):
    parent = noise((37 + margin, 45 + margin))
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
    assert_array_equal(clahe.apply(noise((40, 30))), cv2.createCLAHE(2, (3, 4)).apply(noise((40, 30))))


GRAY, BGR, FLOATS = noise((4, 6)), noise((4, 6, 3)), noise((4, 6), np.float32)
BAD_CALLS = {
    "src is 6x4 CV_8UC3; its number of channels must be 1": lambda dst: clvision.createCLAHE().apply(BGR, dst),
    "its depth must be CV_8U or CV_16U": lambda dst: clvision.createCLAHE().apply(FLOATS, dst),
    "at most 1048576 tiles": lambda dst: clvision.createCLAHE(2, (2**30, 2**30)).apply(GRAY, dst),
    "createCLAHE: clipLimit is NaN": lambda dst: clvision.createCLAHE(np.nan),
}


@pytest.mark.parametrize("message", BAD_CALLS)
def test_bad_input_is_refused_and_changes_nothing(message):
    dst = clvision.UMat(GRAY)
    with pytest.raises(clvision.error, match=message) as failure:
        BAD_CALLS[message](dst)
    assert failure.value.code == clvision.ERROR_INVALID_ARGUMENT
    assert_array_equal(dst.get(), GRAY)
