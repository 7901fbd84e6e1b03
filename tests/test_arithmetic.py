"""Arithmetic on each element: what the conformance cases do not draw."""

import clvision
import cv2
import numpy as np
import pytest
from numpy import inf, nan
from numpy.testing import assert_allclose, assert_array_equal
from pixels import noise
from refusal import assert_refused

GRAY, BGR, WIDE, EMPTY = noise(4, 6), noise(4, 6, 3), noise(4, 6, 5), noise(0, 0)
FLOATS = noise(4, 6, dtype=np.float32)
SPECIAL = np.float32([[0, -0.0, 1, -2, inf, -inf, nan, 1e-42, 89, -104, 3e38]])


@pytest.mark.parametrize("call", [("exp",), ("log",), ("sqrt",), ("pow", 2.5), ("pow", -2.5), ("pow", 0), ("pow", 3)])
def test_special_values_are_as_in_opencv(call):
    name, *arguments = call
    got, want = (getattr(cv, name)(SPECIAL, *arguments) for cv in (clvision, cv2))
    assert_allclose(got, want, rtol=2e-5, atol=1e-20)


@pytest.mark.parametrize("power", [0.03, -0.03])
def test_a_small_power_of_zero_is_as_in_opencv(power):
    zeros = np.zeros((2, 9), np.float32)
    assert_allclose(clvision.pow(zeros, power), cv2.pow(zeros, power), rtol=1e-5)


@pytest.mark.parametrize(("dtype", "limit", "error"), [(np.float32, 87, 3e-7), (np.float64, 700, 6e-16)])
def test_exp_and_log_are_accurate_for_each_element(dtype, limit, error):
    exponents = np.linspace(-limit, limit, 100_000, dtype=dtype)[None]
    powers = clvision.exp(exponents)
    assert_allclose(powers, np.exp(exponents.astype(np.float64)), rtol=error)
    assert_allclose(clvision.log(powers), np.log(powers.astype(np.float64)), rtol=error)


def test_angles_are_accurate_over_many_turns():
    angles = np.linspace(-1e5, 1e5, 100_001, dtype=np.float32)[None]
    x, y = clvision.polarToCart(np.ones_like(angles), angles)
    assert_allclose(x + 1j * y, np.exp(1j * angles.astype(np.float64)), rtol=0, atol=3e-7)
    degrees = np.degrees(np.arctan2(y, x, dtype=np.float64)) % 360
    assert_allclose(clvision.cartToPolar(x, y, angleInDegrees=True)[1], degrees, rtol=0, atol=1e-4)


@pytest.mark.parametrize("name", ["add", "subtract", "multiply", "divide", "absdiff", "max", "bitwise_or"])
def test_a_bare_number_reaches_the_channels_that_it_does_in_cv2(name):
    assert_array_equal(getattr(clvision, name)(BGR, 2), getattr(cv2, name)(BGR, 2))


@pytest.mark.parametrize("short", [2, (2,), (2, 0)])
def test_missing_values_of_a_scalar_are_zero_whatever_came_before(short):
    image = clvision.UMat(BGR)
    clvision.bitwise_or(image, (255, 255, 255, 255))
    assert_array_equal(clvision.bitwise_or(image, short).get(), BGR | np.uint8([2, 0, 0]))


def test_compare_takes_the_first_value_of_a_scalar():
    assert_array_equal(clvision.compare(BGR, (99, 5, 200), cv2.CMP_LT), cv2.compare(BGR, (99, 5, 200), cv2.CMP_LT))


@pytest.mark.parametrize("number", [nan, inf, -inf, 1e12, -0.5, 255.5])
def test_compare_meets_the_true_value_of_a_number(number):
    tests = [np.equal, np.greater, np.greater_equal, np.less, np.less_equal, np.not_equal]
    for code, test in enumerate(tests):
        assert_array_equal(clvision.compare(GRAY, number, code), 255 * test(GRAY, number))
        assert_array_equal(clvision.compare(number, GRAY, code), 255 * test(number, GRAY))


def test_huge_scalars_saturate_by_their_sign():
    assert_array_equal(clvision.add(GRAY, 1e12), 255)
    assert_array_equal(clvision.add(GRAY, -inf), 0)
    assert_array_equal(clvision.inRange(GRAY, -inf, 1e12), 255)


@pytest.mark.parametrize("name", ["absdiff", "multiply"])
def test_32_bit_results_wrap(name):
    first, second = np.int32([[2**31 - 1, -(2**31), 0, 65535, 7]]), np.int32([[-5, 5, -(2**31), 65535, 1]])
    assert_array_equal(getattr(clvision, name)(first, second), getattr(cv2, name)(first, second))


def test_whole_weights_are_exact():
    assert_array_equal(clvision.addWeighted(BGR, 3, BGR[::-1], -2, 7), cv2.addWeighted(BGR, 3, BGR[::-1], -2, 7))


def test_volumes_are_taken():
    volume = noise(3, 4, 5, 6)
    assert_array_equal(clvision.absdiff(volume, volume[::-1]), cv2.absdiff(volume, volume[::-1]))


def test_the_widest_pixels_are_taken():
    image, matrix = noise(3, 70, 512), np.random.default_rng(0).uniform(0, 1 / 256, (512, 513))
    assert_allclose(clvision.transform(image, matrix), image @ matrix[:, :-1].T + matrix[:, -1], atol=0.51)


def test_both_outputs_may_be_the_inputs():
    x, y = clvision.UMat(FLOATS), clvision.UMat(FLOATS[::-1])
    clvision.cartToPolar(x, y, y, x)
    assert_array_equal([y.get(), x.get()], clvision.cartToPolar(FLOATS, FLOATS[::-1]))


def test_an_array_accumulates_in_place():
    total = FLOATS.copy()
    assert clvision.accumulate(GRAY, total) is total
    assert_array_equal(total, 2 * FLOATS)


def test_empty_inputs_give_an_empty_result():
    empty = clvision.UMat(EMPTY)
    assert clvision.subtract(empty, empty, clvision.UMat(GRAY)).empty()
    assert clvision.LUT(empty, noise(1, 256), clvision.UMat(GRAY)).empty()


BAD_CALLS = {
    "add: src2 is 4x6 CV_8UC1; its size must match src1": lambda dst: clvision.add(GRAY, GRAY.T, dst),
    "subtract: src2 is 6x4 CV_8UC3; its channels must match": lambda dst: clvision.subtract(GRAY, BGR, dst),
    "multiply: dtype is -1; it must be given": lambda dst: clvision.multiply(GRAY, FLOATS, dst),
    "divide: dtype is CV_16F; it must be -1": lambda dst: clvision.divide(GRAY, GRAY, dst, dtype=cv2.CV_16F),
    "add: src1 is empty": lambda dst: clvision.add(EMPTY, 1, dst),
    "for 5 channels it must have one value": lambda dst: clvision.add(WIDE, (1, 2, 3, 4), dst),
    "absdiff: src2 is 6x4 CV_32FC1; its depth must match": lambda dst: clvision.absdiff(GRAY, FLOATS, dst),
    "addWeighted: src2 is 4x6": lambda dst: clvision.addWeighted(GRAY, 1, GRAY.T, 1, 0, dst),
    "scaleAdd: src2 is 6x4 CV_32FC1": lambda dst: clvision.scaleAdd(GRAY, 1, FLOATS, dst),
    "max: src1 is 6x4 CV_16FC1; its depth must be": lambda dst: clvision.max(GRAY.astype(np.float16), 1, dst),
    "bitwise_and: mask is 6x4 CV_8UC3": lambda dst: clvision.bitwise_and(BGR, BGR, dst, BGR),
    "cmpop is 6; it must be CMP_EQ": lambda dst: clvision.compare(GRAY, GRAY, 6, dst),
    "inRange: src is empty": lambda dst: clvision.inRange(EMPTY, 0, 1, dst),
    "upperb is 6x4 CV_32FC1; its depth must match src": lambda dst: clvision.inRange(GRAY, GRAY, FLOATS, dst),
    "inRange: src is 6x4 CV_8UC5": lambda dst: clvision.inRange(WIDE, 0, 1, dst),
    "for CV_8U it must have 256 entries": lambda dst: clvision.LUT(GRAY, noise(1, 255), dst),
    "it must have 1 channel, or as many as src": lambda dst: clvision.LUT(GRAY, noise(1, 256, 3), dst),
    "LUT: src is 6x4 CV_32FC1": lambda dst: clvision.LUT(FLOATS, noise(1, 256), dst),
    "sqrt: src is 6x4 CV_8UC1; its depth must be CV_32F or CV_64F": lambda dst: clvision.sqrt(GRAY, dst),
    "power is 2.5; it must be a 32-bit integer": lambda dst: clvision.pow(GRAY, 2.5, dst),
    "phase: y is 4x6 CV_32FC1": lambda dst: clvision.phase(FLOATS, FLOATS.T, dst),
    "magnitude and angle share memory": lambda dst: clvision.cartToPolar(FLOATS, FLOATS, dst, dst),
    "polarToCart: magnitude is 6x4 CV_8UC1": lambda dst: clvision.polarToCart(GRAY, FLOATS, dst),
    "convertFp16: src is 6x4 CV_8UC1": lambda dst: clvision.convertFp16(GRAY, dst),
    "patchNaNs: a is 6x4 CV_8UC1": lambda dst: clvision.patchNaNs(dst),
    "m is 5x3 CV_64FC1; .* and 3 or 4 columns": lambda dst: clvision.transform(BGR, np.ones((3, 5)), dst),
    "weights2 is 6x4 CV_8UC1": lambda dst: clvision.blendLinear(GRAY, GRAY, FLOATS, GRAY, dst),
    "accumulate: dst is 6x4 CV_8UC1; its depth must be": lambda dst: clvision.accumulate(GRAY, dst),
}


@pytest.mark.parametrize("message", BAD_CALLS)
def test_bad_input_is_refused_and_changes_nothing(message):
    assert_refused(BAD_CALLS[message], message, GRAY)


WHOLE = np.random.default_rng(0).integers(-(2**31), 2**31, (2, 9, 40, 2)).astype(np.int32)
FIRST, SECOND = WHOLE.astype(np.float64)
MIXING = np.array([[1 / 3, -4 / 7, 5], [-2 / 3, 1 / 7, 1e8 + 3]])


@pytest.mark.parametrize(
    ("call", "exact"),
    [
        (lambda a, b: clvision.addWeighted(a, 0.3, b, -0.9, 7.25), 0.3 * FIRST - 0.9 * SECOND + 7.25),
        (lambda a, b: clvision.convertTo(a, -1, alpha=0.5, beta=1), 0.5 * FIRST + 1),
        (lambda a, b: clvision.convertTo(a, -1, alpha=-1e30), -1e30 * FIRST),
        (lambda a, b: clvision.multiply(a, b, scale=3e-10), 3e-10 * FIRST * SECOND),
        (lambda a, b: clvision.divide(a, (1.7, 0, 0, 0)), FIRST / [1.7, inf]),
        (lambda a, b: clvision.transform(a, MIXING), FIRST @ MIXING[:, :2].T + MIXING[:, 2]),
    ],
)
@pytest.mark.parametrize("is_fused", [False, True])
def test_products_of_32s_keep_all_32_bits(call, exact, is_fused):
    """scripts/test runs this on a device without doubles too."""
    if is_fused:
        call = clvision.Pipeline(lambda a, b, call=call: clvision.addWeighted(call(a, b), 1, b, 0, 0))
    got = call(*map(clvision.UMat, WHOLE)).get()
    assert_allclose(got, np.clip(exact, -(2**31), 2**31 - 1), rtol=0, atol=0.501)
    assert_array_equal(got[exact % 1 == 0.5] % 2, 0)


@pytest.mark.parametrize(("name", "sign"), [("add", 1), ("subtract", -1)])
def test_a_scalar_cancels_all_32_bits_before_a_float_result(name, sign):
    near = np.int32([[2**30 + 1, 2**30 - 3]])
    got = getattr(clvision, name)(near, -sign * (2**30 + 0.25), dtype=clvision.CV_32F)
    assert got.tolist() == [[0.75, -3.25]]
