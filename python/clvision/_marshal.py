"""What the generated functions call to pass matrices and to collect results."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from ._abi import BadArgument, Handle, check, decode, ffi, last_error, lib, result
from ._arguments import (
    ARGUMENT_ERRORS,
    C_SCALAR,
    Path,
    Scalar,
    array,
    bad_argument,
    encode,
    fields,
    handle,
    path,
    refuse,
    scalar,
)
from ._lists import objects, take_list, take_rows, take_tuple
from ._mat import DTYPES, Array, Image, UMat, empty, layout, supported, upload
from ._pending import postponed, thread

__all__ = [
    "ARGUMENT_ERRORS",
    "C_SCALAR",
    "Handle",
    "Path",
    "Scalar",
    "array",
    "bad_argument",
    "decode",
    "empty",
    "encode",
    "fields",
    "handle",
    "last_error",
    "objects",
    "path",
    "postponed",
    "scalar",
    "take_list",
    "take_rows",
    "take_tuple",
    "thread",
]

Coefficients: TypeAlias = Image | Sequence[float] | Sequence[Sequence[float]] | None

_MATRICES = (UMat, np.ndarray)


def to_device(name: str, value: Any) -> UMat:
    return value if isinstance(value, UMat) else upload(name, value, empty())


def output(name: str, given: Any, is_read: bool) -> UMat:
    """The device matrix for an output that the caller supplied. An array is uploaded only if the call reads it."""
    if isinstance(given, UMat):
        return given
    if not isinstance(given, np.ndarray) or not given.flags.writeable:
        raise refuse(name, given, "a UMat, a writable NumPy array or None")
    return to_device(name, given) if is_read else empty()


def deliver(produced: UMat, given: Any) -> Image:
    return produced if produced is given else produced.get(given)


def record(name: str, value: Any, c_type: str) -> Any:
    """A struct from a dict of its fields. As in cv2, missing ones are 0."""
    if not isinstance(value, dict):
        raise refuse(name, value, "a dict")
    return {field: value.get(field, 0) for field, _ in ffi.typeof(c_type).fields}


def has_matrix(args: tuple[Any, ...], place: int, kwargs: dict[str, Any], keyword: str) -> bool:
    return isinstance(args[place] if place < len(args) else kwargs.get(keyword), _MATRICES)


def accepts(function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    """Whether an overload has parameters for these arguments."""
    try:
        inspect.signature(function).bind(*args, **kwargs)
    except TypeError:
        return False
    return True


def raw_bytes(name: str, value: Any) -> Any:
    if not isinstance(value, (bytes, bytearray, memoryview)):
        raise refuse(name, value, "bytes")
    return ffi.from_buffer("uint8_t[]", bytes(value))


def as_list(value: Any) -> Any:
    return [value] if isinstance(value, _MATRICES) else value


def has_list(args: tuple[Any, ...], place: int, kwargs: dict[str, Any], keyword: str) -> bool:
    value = args[place] if place < len(args) else kwargs.get(keyword)
    return isinstance(value, (list, tuple)) or (isinstance(value, np.ndarray) and value.ndim == 1)


def has_matrix_before_output(args: tuple[Any, ...], place: int, kwargs: dict[str, Any], keyword: str) -> bool:
    """As in cv2, a lone matrix at `place` is the output. It is an input if named, or if an output follows it."""
    return keyword in kwargs or (place + 1 < len(args) and isinstance(args[place + 1], (*_MATRICES, type(None))))


def any_on_device(values: Any) -> bool:
    return isinstance(values, (list, tuple)) and any(isinstance(value, UMat) for value in values)


def operands(beside: Any, broadcasts: bool, /, **given: Any) -> list[Any]:
    """Each operand as a UMat or a scalar. As in cv2, a short vector beside a matrix of another shape is a scalar."""
    matrices = [value for value in (beside, *given.values()) if isinstance(value, _MATRICES)]
    if not matrices:
        raise BadArgument(f"{' and '.join(given)} are not matrices; one must be a UMat or a NumPy array")
    main = next((value for value in matrices if not _is_short_vector(value)), matrices[0])

    def convert(name: str, value: Any) -> Any:
        if _is_short_vector(value) and value.shape != main.shape:
            return scalar(name, value.item() if value.size == 1 else value.ravel().tolist(), broadcasts)
        return to_device(name, value) if isinstance(value, _MATRICES) else scalar(name, value, broadcasts)

    converted = [convert(name, value) for name, value in given.items()]
    if beside is not None and len(set(map(type, converted))) > 1:
        raise BadArgument(f"{' and '.join(given)} are a matrix and a scalar; they must be of one kind")
    return converted


def _is_short_vector(value: Any) -> bool:
    return (
        isinstance(value, np.ndarray)
        and 1 <= value.size <= 4
        and value.ndim <= 2
        and value.size == max(value.shape, default=1)
    )


class Inputs:
    """A list of matrices as C takes it."""

    def __init__(self, name: str, values: Any) -> None:
        values = () if values is None else values
        if not isinstance(values, (list, tuple, np.ndarray)):
            raise refuse(name, values, "a sequence of UMats or NumPy arrays")
        self.mats = [to_device(f"{name}[{index}]", value) for index, value in enumerate(values)]
        self.handles, self.count = [mat._handle for mat in self.mats], len(self.mats)


class Outputs(Handle):
    """A list of matrices that a call fills."""

    __slots__ = ("_given",)
    _release = lib.clv_mat_list_release

    def __init__(self, name: str, values: Any) -> None:
        inputs = Inputs(name, values)
        self._given = list(() if values is None else values)
        self._handle = result("clv_mat_list *", lib.clv_mat_list_create, inputs.handles, inputs.count)

    def deliver(self, on_device: bool) -> tuple[Image, ...]:
        def fetch(index: int) -> Image:
            given = self._given[index] if index < len(self._given) else None
            mat = given if isinstance(given, UMat) else empty()
            check(lib.clv_mat_list_get(self._handle, index, mat._handle))
            return mat if given is None and on_device else deliver(mat, given)

        return tuple(map(fetch, range(result("size_t", lib.clv_mat_list_size, self._handle))))


def host_mat(name: str, value: Any) -> tuple[Any, Any]:
    """Coefficients as C takes them, and the owner of their bytes. None is an empty matrix."""
    if isinstance(value, UMat):
        value = value.get()
    if value is None:
        return ffi.NULL, None
    try:
        pixels, depth = supported(name, np.asarray(value))
    except ValueError:
        raise refuse(name, value, "a matrix of numbers") from None
    sizes, channels = layout(pixels)
    if len(sizes) > 2:
        raise BadArgument(f"{name} has the shape {pixels.shape}; it must have 2 dimensions")
    data = ffi.from_buffer(np.ascontiguousarray(pixels))
    return ffi.new("clv_host_mat *", (data, 0, *sizes, depth, channels)), data


def take_text(text: Any) -> str:
    return decode(ffi.gc(text, lib.clv_free))


def take_coefficients(matrix: Any) -> Array:
    data, dtype = ffi.gc(ffi.cast("void *", matrix.data), lib.clv_free), DTYPES[matrix.depth]
    shape = (matrix.rows, matrix.cols, matrix.channels)[: 3 if matrix.channels > 1 else 2]
    size = matrix.rows * matrix.cols * matrix.channels * dtype.itemsize
    return np.frombuffer(ffi.buffer(data, size), dtype).reshape(shape).copy()


def copied_into(given: Any, produced: Array) -> Array:
    """The caller's array filled with a host result if it fits, else that result."""
    if not isinstance(given, np.ndarray) or (given.shape, given.dtype) != (produced.shape, produced.dtype):
        return produced
    given[...] = produced
    return given
