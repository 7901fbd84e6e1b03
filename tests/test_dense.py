"""gemm on what random matrices do not show, and on bad input."""

import clvision as cv
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from refusal import assert_refused

WIDE, TALL = np.ones((2, 3), np.float32), np.ones((3, 2), np.float32)


@pytest.mark.parametrize("side", [1, 12])
def test_a_long_sum_of_equal_terms_does_not_drift(side):
    tenths = np.full((side, 300_000), 0.1, np.float32)
    assert_allclose(cv.gemm(tenths, np.ones_like(tenths.T), 1, None, 0), 30_000, rtol=1e-5)


@pytest.mark.parametrize("side", [3, 13])
def test_nan_and_infinity_stay_in_their_rows_and_columns(side):
    first, second = np.random.default_rng(0).integers(1, 9, (2, side, side)).astype(np.float32)
    first[-1, -1], second[0, 1] = np.inf, np.nan
    assert_array_equal(cv.gemm(first, second, 1, None, 0), (first[:, :, None] * second).sum(1))


def test_src3_is_not_read_if_beta_is_0():
    assert_array_equal(cv.gemm(WIDE, TALL, 1, np.full((5, 5), np.nan), 0), np.full((2, 2), 3))


@pytest.mark.parametrize(
    ("args", "flags", "message"),
    [
        ((WIDE, WIDE, 1, None, 0), 0, "gemm: src2 is 3x2 CV_32FC1; with flags 0 it has 2 rows, which must equal the 3"),
        ((WIDE, TALL, 1, None, 0), cv.GEMM_1_T, "it has 3 rows, which must equal the 2 columns of src1"),
        ((WIDE, TALL, 1, WIDE, 1), 0, "src3 is 3x2 CV_32FC1; with flags 0 it must fit the 2x2 product"),
        ((WIDE, TALL.astype(np.float64), 1, None, 0), 0, "src2 is 2x3 CV_64FC1; its type must match src1"),
        ((WIDE.astype(np.uint8), TALL, 1, None, 0), 0, "its depth must be CV_32F or CV_64F"),
        ((np.ones((2, 2, 3), np.float32), TALL, 1, None, 0), 0, "its number of channels must be 1 or 2"),
        ((WIDE[:0], TALL, 1, None, 0), 0, "src1 is empty"),
        ((WIDE, TALL, 1, None, 0), 8, "flags is 8; it must be a sum of GEMM_1_T"),
    ],
)
def test_bad_input_is_refused(args, flags, message):
    assert_refused(lambda dst: cv.gemm(*args, dst, flags), message, np.ones((2, 2), np.float32))
