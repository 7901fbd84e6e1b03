"""Functions of ordinary calls, recorded once and run as fused kernels."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, TypeVar

import numpy as np

from ._abi import Handle, check, error, ffi, lib, result
from ._arguments import refuse, reports_as
from ._marshal import to_device
from ._mat import UMat, empty
from ._pending import Pending, thread

_Result = TypeVar("_Result")
_RECORDINGS_KEPT = 32
_CONSTANTS = (int, float, complex, str, bytes, np.generic, type(None))


def _mapped(value: Any, convert: Callable[[Any], Any]) -> Any:
    """The same tuples, lists and dicts, with each thing in them converted."""
    if isinstance(value, dict):
        return {key: _mapped(item, convert) for key, item in value.items()}
    if isinstance(value, (tuple, list)):
        items = [_mapped(item, convert) for item in value]
        return value._make(items) if hasattr(value, "_make") else type(value)(items)
    return convert(value)


def _handles(mats: Sequence[UMat]) -> list[Any]:
    return [mat._handle for mat in mats]


class _Recording(Handle):
    """The function as it was for one set of shapes and constants."""

    __slots__ = ("count", "key", "result")
    _release = lib.clv_pipeline_release

    def __init__(self, call: Callable[[list[UMat]], Any], examples: Sequence[UMat], key: Hashable) -> None:
        inputs = [empty() for _ in examples]
        outputs: list[UMat] = []

        def note(value: Any) -> Any:
            mat = value.row if isinstance(value, Pending) else value
            if not isinstance(mat, UMat):
                return value
            if mat not in outputs:
                outputs.append(mat)
            return _Output(outputs.index(mat), value if isinstance(value, Pending) else None)

        check(lib.clv_pipeline_begin(_handles(examples), _handles(inputs), len(inputs)))
        thread.is_recording = True
        try:
            self.result = _mapped(call(inputs), note)
            self._handle = result("clv_pipeline *", lib.clv_pipeline_end, _handles(outputs), len(outputs))
        finally:
            thread.is_recording = False
            lib.clv_pipeline_cancel()
        self.key, self.count = key, len(outputs)

    def accepts(self, inputs: Sequence[UMat], key: Hashable) -> bool:
        return self.key == key and result("bool", lib.clv_pipeline_accepts, self._handle, _handles(inputs), len(inputs))

    def queue(self, inputs: Sequence[UMat], outputs: list[UMat]) -> int:
        status: int = lib.clv_pipeline_run(self._handle, _handles(inputs), len(inputs), _handles(outputs), self.count)
        return status

    def deliver(self, outputs: list[UMat], on_device: bool) -> Any:
        rows: dict[int, Any] = {}

        def fetch(value: Any) -> Any:
            if value.__class__ is not _Output:
                return value
            mat = outputs[value.index]
            if value.convert is None:
                return mat if on_device else mat.get()
            if value.index not in rows:
                rows[value.index] = ffi.new(_ROW)
                check(lib.clv_mat_download(mat._handle, rows[value.index], 0))
            return value.convert(rows[value.index][value.place])

        return fetch(self.result) if self.result.__class__ is _Output else _mapped(self.result, fetch)


#: Room for the longest row of a reduction, which is that of the moments.
_ROW = ffi.typeof(f"double[{ffi.sizeof('clv_moments') // 8}]")


class _Output:
    """A place in the function's result: an output of the run, or one of its numbers."""

    __slots__ = ("convert", "index", "place")

    def __init__(self, index: int, number: Pending | None) -> None:
        self.index = index
        self.place = 0 if number is None else number.index
        self.convert: Callable[[float], Any] | None = None if number is None else number.convert


class Pipeline(Generic[_Result]):
    """Calls `function` once with stand-ins, to record its calls, and from then on runs them as fused kernels.

    It returns what the function would. Its arguments are matrices and constants, alone or in tuples, lists and dicts.
    A new shape, type or constant makes it record again; whatever else the function reads stays as it was then, except
    the pixels of a `UMat`. A reduction's value may be returned, but not used.
    """

    __module__ = "clvision"

    def __init__(self, function: Callable[..., _Result]) -> None:
        if not callable(function):
            raise error(f"Pipeline: {refuse('function', function, 'callable')}")
        self.function = function
        #: The latest used first.
        self._recordings: list[_Recording] = []

    def __reduce__(self) -> Any:
        return Pipeline, (self.function,)

    @property
    def launches(self) -> int:
        """The kernels in a run like the latest."""
        if not self._recordings:
            raise error("Pipeline: nothing is recorded yet; call it, or its warmUp, first")
        count: int = result("size_t", lib.clv_pipeline_launches, self._recordings[0]._handle)
        return count

    def __call__(self, *arguments: Any, **keywords: Any) -> _Result:
        if thread.is_recording:
            return self.function(*arguments, **keywords)
        # The usual call, with only UMats and like the one before, needs no search.
        latest = self._recordings and self._recordings[0]
        if latest and latest.key is None and not keywords and all([each.__class__ is UMat for each in arguments]):
            outputs = [empty() for _ in range(latest.count)]
            if not latest.queue(arguments, outputs):
                returned: _Result = latest.deliver(outputs, True)
                return returned
        return self._run(arguments, keywords)

    def warmUp(self, *arguments: Any, **keywords: Any) -> None:
        """Does all the compiling for arguments like these, and changes no matrix."""
        check(lib.clv_pipeline_warm_up(self._prepare(arguments, keywords)[0]._handle))

    def _run(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> _Result:
        recording, given, inputs = self._prepare(arguments, keywords)
        outputs = [empty() for _ in range(recording.count)]
        check(recording.queue(inputs, outputs))
        for index, (array, mat) in enumerate(zip(given, inputs, strict=True)):
            if array is not mat and result("bool", lib.clv_pipeline_writes_input, recording._handle, index):
                mat.get(array)
        on_device = not given or any(isinstance(each, UMat) for each in given)
        returned: _Result = recording.deliver(outputs, on_device)
        return returned

    def _prepare(
        self, arguments: tuple[Any, ...], keywords: dict[str, Any]
    ) -> tuple[_Recording, list[Any], list[UMat]]:
        """The recording for these arguments, the matrices among them, and those on the device."""
        given, inputs, key = _sort_out(arguments, keywords)

        def call(stand_ins: list[UMat]) -> _Result:
            each = iter(stand_ins)
            positional, named = _mapped((arguments, keywords), lambda it: next(each) if _is_matrix(it) else it)
            return self.function(*positional, **named)

        known = self._recordings
        found = next((each for each in known if each.accepts(inputs, key)), None) or _Recording(call, inputs, key)
        self._recordings = [found, *(each for each in known if each is not found)][:_RECORDINGS_KEPT]
        return found, given, inputs


def _is_matrix(value: Any) -> bool:
    return isinstance(value, (UMat, np.ndarray))


@reports_as("Pipeline")
def _sort_out(arguments: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[list[Any], list[UMat], Hashable]:
    """The matrices as given and on the device, and a key for all else: None if there is nothing else."""
    given: list[Any] = []

    def describe(value: Any) -> Any:
        if _is_matrix(value):
            given.append(value)
            return ...
        if not isinstance(value, _CONSTANTS):
            raise refuse(
                "an argument", value, "a matrix, a number, a string or None, or a tuple, list or dict of those"
            )
        return type(value), value

    outline = _mapped((arguments, keywords), describe)
    key = None if outline == ((...,) * len(given), {}) else repr(outline)
    return given, [to_device(f"matrix {index}", each) for index, each in enumerate(given)], key
