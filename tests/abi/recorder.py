"""Scenes from the conformance cases: the C calls that each makes, with the matrices as they were."""

import contextlib
import sys
import zlib
from unittest import mock

import clvision
import numpy as np
from clvision._abi import address, ffi, lib
from clvision._mat import DTYPES
from conformance import cases, harness  # noqa: F401 (the import registers the cases)
from conformance.draw import Draw

from .calls import Call, Made, Pointer, list_counted_by, matrix_of, members, parameters, pointee
from .header import DECLARATIONS, FUNCTIONS, HANDLES


def plain(c_type, value):
    """A number or a struct, from any form that cffi takes."""

    def unpack(it):
        if not isinstance(it, ffi.CData):
            return it
        fields = ffi.typeof(it).kind == "struct" and ffi.typeof(it).fields
        return {name: unpack(getattr(it, name)) for name, _ in fields} if fields else [*map(unpack, it)]

    place = ffi.new(f"{c_type} *", value)
    return unpack(place[0])


class Recorder:
    """Stands in for the library."""

    def __init__(self):
        self.scene, self.made = [], {}

    def __getattr__(self, function):
        def recorded(*arguments):
            given = dict(zip(FUNCTIONS[function], arguments, strict=True))
            counts = {list_counted_by(function, name): value for name, value in given.items()}
            types = parameters(function)
            values = {name: self.describe(types[name], given[name], counts.get(name)) for name in types}
            status = getattr(lib, function)(*arguments)
            self.made |= {address(given[name][0]): it for name, it in values.items() if types[name].endswith("**")}
            self.scene.append(Call(function, values))
            return status

        is_plumbing = function.startswith("clv_mat_") or not DECLARATIONS[function].startswith("clv_status")
        return getattr(lib, function) if is_plumbing else recorded

    def describe(self, c_type, value, count=None):
        kind = pointee(c_type)
        if kind is None:
            return plain(c_type, value)
        if count is not None:
            return [self.describe(kind, value[index]) for index in range(count)]
        if isinstance(value, bytes):
            return value
        if value == ffi.NULL:
            return None
        if kind == "clv_mat":
            return matrix_of(value)
        if kind == "clv_mat_list":
            return [*map(matrix_of, members(value))]
        if kind in HANDLES:
            return self.made.get(address(value))
        if c_type == "const clv_host_mat *":
            shape, dtype = (value.rows, value.cols, value.channels), DTYPES[value.depth]
            return np.frombuffer(ffi.buffer(value.data, np.prod(shape) * dtype.itemsize)[:], dtype).reshape(shape)
        return Made(kind) if pointee(kind) in HANDLES else Pointer.PLACE


def scene_of(name, variant):
    """The call has the types of the same variant of the conformance test, and so its programs."""
    call = harness.CASES[name][0](Draw((0, zlib.crc32(name.encode())), variant, 2, False))
    recorder = Recorder()
    with contextlib.ExitStack() as patches:
        for module in [module for name, module in sys.modules.items() if name.endswith("_operators")]:
            patches.enter_context(mock.patch.object(module, "lib", recorder))
        # Where no kernel runs, a case may stumble over its empty results. The calls so far still serve.
        with contextlib.suppress(Exception):
            call.run(clvision, lambda image: clvision.UMat(image.pixels), {})
    return recorder.scene


def scenes(variants):
    return [scene_of(name, variant) for variant in range(variants) for name in harness.CASES]
