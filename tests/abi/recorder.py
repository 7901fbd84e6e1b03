"""Scenes from the conformance cases: the C calls that each makes, with the matrices as they were."""

import contextlib
import itertools
import os
import shutil
import zlib
from unittest import mock

import clvision
import numpy as np
from clvision._abi import address, ffi, lib
from clvision._mat import DTYPES
from conformance import cases, harness  # noqa: F401 (the import registers the cases)
from conformance.draw import Draw
from through_cffi import GENERATED_MODULES, through_cffi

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

    def __init__(self, folder):
        self.folder, self.scene = folder, []
        #: By address: each object, and the call that made it.
        self.made = {}

    def __getattr__(self, function):
        def recorded(*arguments):
            given = dict(zip(FUNCTIONS[function], arguments, strict=True))
            counts = {list_counted_by(function, name): value for name, value in given.items()}
            types = parameters(function)
            values = {name: self.describe(types[name], given[name], counts.get(name)) for name in types}
            status = getattr(lib, function)(*arguments)
            self.scene.append(call := Call(function, values))
            self.made |= {address(given[name][0]): (values[name], call) for name in types if types[name].endswith("**")}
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
            # The case may delete its file.
            return os.fsencode(shutil.copy(os.fsdecode(value), self.folder)) if os.path.isfile(value) else value
        if value == ffi.NULL:
            return None
        if kind == "clv_mat":
            return matrix_of(value)
        if kind == "clv_mat_list":
            return [*map(matrix_of, members(value))]
        if kind in HANDLES:
            # The case may have kept the object from an earlier scene.
            made, maker = self.made[address(value)]
            self.scene += [maker] * all(call is not maker for call in self.scene)
            return made
        if c_type == "const clv_host_mat *":
            shape, dtype = (value.rows, value.cols, value.channels), DTYPES[value.depth]
            return np.frombuffer(ffi.buffer(value.data, np.prod(shape) * dtype.itemsize)[:], dtype).reshape(shape)
        if pointee(kind) in HANDLES:
            return Made(kind)
        # A place that holds something is read first.
        return plain(kind, value[0]) if not pointee(kind) and any(ffi.buffer(value)[:]) else Pointer.PLACE


def scenes(variants, folder):
    """Each has the types of the same variant of the conformance test, and so its programs."""
    recorder = Recorder(folder)
    with through_cffi(), contextlib.ExitStack() as patches:
        for module in GENERATED_MODULES:
            patches.enter_context(mock.patch.object(module, "lib", recorder))
        for variant, (name, (case, _)) in itertools.product(range(variants), harness.CASES.items()):
            call, recorder.scene = case(Draw((0, zlib.crc32(name.encode())), variant, 2, False)), []
            # Where no kernel runs, a case may stumble over its empty results. The calls so far still serve.
            with contextlib.suppress(Exception):
                call.run(clvision, lambda image: clvision.UMat(image.pixels), {})
            yield recorder.scene
