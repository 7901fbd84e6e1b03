"""A pipeline gives the very bits of the separate calls: for random chains, and for each operator between two copies."""

import clvision as cv
import numpy as np
import pytest

from . import cases, harness  # noqa: F401 (the import registers the cases)
from .draw import Draw

QUICK_CHAINS = 6
QUICK_CASES = ("gaussian_blur", "warp_affine", "resize", "sum_elems")
BORDERS = (cv.BORDER_CONSTANT, cv.BORDER_REPLICATE, cv.BORDER_REFLECT_101)
DEPTHS = (cv.CV_8U, cv.CV_16U, cv.CV_16S, cv.CV_32F)


def pytest_generate_tests(metafunc):
    count = metafunc.config.getoption("variants")
    if "name" in metafunc.fixturenames:
        metafunc.parametrize("name", harness.CASES if count else QUICK_CASES)
    metafunc.parametrize("variant", range(count or (1 if "name" in metafunc.fixturenames else QUICK_CHAINS)))


def assert_same_bits(got, want):
    got, want = harness.flattened(got), harness.flattened(want)
    harness.compare(got, want, harness.EXACT)
    assert all(
        np.array_equal(np.signbit(a), np.signbit(b)) for a, b in zip(got, want, strict=True) if not np.isnan(b).any()
    )


def steps_for(image, rng):
    """Calls that take `image`, as functions of it, of an earlier image like it, and of their output."""
    channels, is_bytes = (*image.shape, 1)[2], image.dtype == np.uint8
    number, border, depth = float(rng.integers(1, 90)), int(rng.choice(BORDERS)), int(rng.choice(DEPTHS))
    size = tuple(max(1, int(side * rng.choice([0.3, 0.8, 1.6]))) for side in image.shape[1::-1])
    interpolation, turn = int(rng.integers(0, 3)), cv.getRotationMatrix2D((9, 7), number, 0.9)
    pointwise = [
        lambda a, b, dst: cv.add(a, b, dst),
        lambda a, b, dst: cv.subtract(a, (number, 3, 7, 1), dst),
        lambda a, b, dst: cv.absdiff(a, b, dst),
        lambda a, b, dst: cv.multiply(a, b, dst, 1 / number),
        lambda a, b, dst: cv.addWeighted(a, 0.3, b, 0.6, number, dst),
        lambda a, b, dst: cv.max(a, b, dst),
        lambda a, b, dst: cv.threshold(a, number, 200, cv.THRESH_TOZERO, dst)[1],
        lambda a, b, dst: cv.convertScaleAbs(a, dst, 0.7, number),
        lambda a, b, dst: cv.add(a, b, dtype=depth),
        lambda a, b, dst: cv.add(a, number, dst, cv.inRange(b, (20,) * 4, (220,) * 4)),
    ]
    if is_bytes:
        table = cv.UMat(rng.integers(0, 256, (1, 256), np.uint8))
        pointwise += [lambda a, b, dst: cv.LUT(a, table, dst), lambda a, b, dst: cv.bitwise_xor(a, b, dst)]
    if image.dtype == np.float32:
        pointwise += [lambda a, b, dst: cv.magnitude(a, b, dst), lambda a, b, dst: cv.log(cv.add(cv.absdiff(a, b), 1))]
    if is_bytes or image.dtype == np.float32:
        codes = (
            [cv.COLOR_GRAY2BGR] if channels == 1 else [cv.COLOR_BGR2GRAY] * 3 + [cv.COLOR_BGR2HSV, cv.COLOR_BGR2YCrCb]
        )
        pointwise += [lambda a, b, dst, code=code: cv.cvtColor(a, code) for code in codes]
    others = [
        lambda a, b, dst: cv.GaussianBlur(a, (5, 5), 0, dst, borderType=border),
        lambda a, b, dst: cv.GaussianBlur(a, (9, 9), 2, dst, borderType=border),
        lambda a, b, dst: cv.Sobel(a, cv.CV_32F, 1, 0, borderType=border),
        lambda a, b, dst: cv.dilate(a, None, dst),
        lambda a, b, dst: cv.blur(a, (3, 3), dst, borderType=border),
        lambda a, b, dst: cv.pyrDown(a),
        lambda a, b, dst: cv.resize(a, size, interpolation=interpolation),
        lambda a, b, dst: cv.warpAffine(a, turn, size, flags=interpolation % 2, borderMode=border),
        lambda a, b, dst: cv.flip(a, 1, dst),
        lambda a, b, dst: cv.normalize(a, None, 0, 100, cv.NORM_MINMAX),
    ]
    return pointwise if rng.random() < 0.7 else others


def random_function(inputs, rng):
    """A function of two images. Its steps take earlier results, and some write over one."""
    program, values = [], [cv.copyTo(image, None) for image in inputs]

    def apply(values, step, first, second, target):
        return step(values[first], values[second], None if target is None else values[target])

    for _ in range(rng.integers(3, 8)):
        first = len(values) - 1 if rng.random() < 0.8 else int(rng.integers(len(values)))
        alike = [
            at for at, it in enumerate(values) if (it.shape, it.dtype) == (values[first].shape, values[first].dtype)
        ]
        target = int(rng.choice(alike)) if rng.random() < 0.3 else None
        steps = steps_for(values[first], rng)
        program.append((steps[rng.integers(len(steps))], first, int(rng.choice(alike)), target))
        values.append(apply(values, *program[-1]))
    also = int(rng.integers(len(values))) if rng.random() < 0.3 else None
    ending = [lambda it: it, lambda it: it, cv.sumElems, cv.meanStdDev, cv.norm][rng.integers(5)]

    def function(*images):
        values = list(images)
        for line in program:
            values.append(apply(values, *line))
        return ending(values[-1]), [] if also is None else values[also]

    return function


def test_a_random_chain_has_the_bits_of_its_calls(variant, pytestconfig):
    rng = np.random.default_rng((pytestconfig.getoption("seed"), variant))
    limit = 24 if pytestconfig.getoption("small") else 300
    shape = (rng.integers(1, limit), rng.integers(1, limit), *rng.choice([[1], [3]]))
    dtype, margin = rng.choice([np.uint8, np.uint8, np.float32]), int(rng.integers(2))

    def images(seed):
        canvases = np.random.default_rng(seed).uniform(
            0, 255, (2, shape[0] + 3 * margin, shape[1] + 3 * margin, shape[2])
        )
        return [cv.UMat(cv.UMat(it.astype(dtype)), (margin, margin, shape[1], shape[0])) for it in canvases]

    function = random_function(images(0), rng)
    pipeline = cv.Pipeline(function)
    for seed in (1, 2):
        ours, theirs = images(seed), images(seed)
        assert_same_bits([pipeline(*ours), ours], [function(*theirs), theirs])


def test_an_operator_between_copies_has_its_own_bits(name, variant, pytestconfig):
    draw = Draw((pytestconfig.getoption("seed"), 1), variant, 3, pytestconfig.getoption("small"))
    call = harness.CASES[name][0](draw)

    def copied(value):
        if isinstance(value, (tuple, list)):
            return [copied(item) for item in value]
        return cv.copyTo(value, None) if isinstance(value, cv.UMat) else value

    def function(*inputs):
        given = dict(zip(call.images(), inputs, strict=True))
        return copied(call.run(cv, lambda image: copied(given[image]), {}))

    inputs = [cv.UMat(image.pixels) for image in call.images()]
    want = function(*inputs)
    try:
        got = cv.Pipeline(function)(*inputs)
    except cv.error as refusal:
        if refusal.code != cv.ERROR_RECORDING or name in QUICK_CASES:
            raise
        pytest.skip("the case reads results on the host")
    assert_same_bits(got, want)
