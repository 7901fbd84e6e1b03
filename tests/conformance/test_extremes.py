"""Each case's call with one argument at an extreme: the outcome is a result or a clear error, never a fault."""

import copy
import zlib

import clvision
import numpy as np
import pytest

from . import cases, harness  # noqa: F401 (the import registers the cases)
from .draw import Draw, Image


def extremes_of(value):
    match value:
        case bool():
            return []
        case int():
            return [0, -1, -7, 2**31 - 1, -(2**31)]
        case float():
            return [0.0, -1.0, np.nan, np.inf, -1e300, 1e300]
        case tuple() if value:
            return [form for each in extremes_of(value[0]) for form in ((each,) * len(value), (each, *value[1:]))]
        case list() if value:
            return [[], value * 2, value[:1], *([each] * len(value) for each in extremes_of(value[0]))]
        case Image(pixels=pixels):
            return [Image(pixels[:0]), Image(pixels[:1, :1]), Image(np.zeros((2, 2, 2, 2), pixels.dtype))]
        case np.ndarray():
            return [value[:0], value[:1], value.T, *(np.full(value.shape, each) for each in (0.0, np.nan, 1e300))]
    return []


def variations_of(call):
    for place, value in [*enumerate(call.args), *call.kwargs.items()]:
        for extreme in extremes_of(value):
            varied = copy.copy(call)
            if isinstance(place, int):
                varied.args = (*call.args[:place], extreme, *call.args[place + 1 :])
            else:
                varied.kwargs = call.kwargs | {place: extreme}
            yield varied


def first_call(name):
    return harness.CASES[name][0](Draw((0, zlib.crc32(name.encode())), 0, 2, True))


@pytest.mark.parametrize("name", [name for name in harness.CASES if isinstance(first_call(name).function, str)])
def test_an_extreme_argument_gives_a_result_or_a_named_error(name):
    faults = []
    for call in variations_of(first_call(name)):
        try:
            call.run(clvision, lambda image: clvision.UMat(image.pixels), {})
            clvision.ocl.finish()
        except clvision.error as error:
            is_clear = error.code in (clvision.ERROR_INVALID_ARGUMENT, clvision.ERROR_OUT_OF_MEMORY)
            faults += [] if is_clear else [f"{call}: {error}"]
    assert faults == []
