"""Python values as the C ABI's numbers, structs and strings, and the errors for those that do not fit."""

from __future__ import annotations

import functools
import numbers
import os
import reprlib
from collections.abc import Callable, Sequence
from typing import Any, ParamSpec, TypeAlias, TypeVar

from ._abi import BadArgument, OnDevice, error, ffi

Scalar: TypeAlias = float | Sequence[float]
Path: TypeAlias = str | bytes | os.PathLike[str]

ARGUMENT_ERRORS = (BadArgument, TypeError, OverflowError)

_NUMBERS = (int, float, numbers.Real)
_ALLOWED = {
    "int32_t": "a 32-bit integer",
    "int64_t": "a 64-bit integer",
    "size_t": "an integer that is not negative",
    "float": "a number",
    "double": "a number",
}

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


def refuse(name: str, value: object, allowed: str) -> BadArgument:
    return BadArgument(f"{name} is {reprlib.repr(value)}; it must be {allowed}")


def bad_argument(function: str, cause: Exception, /, **given: tuple[Any, str]) -> error:
    """The error for a call that never reached C. cffi does not say which number it refused, so each is tried again."""
    if not isinstance(cause, BadArgument):
        for name, (value, c_type) in given.items():
            element = c_type.removesuffix("[]")
            try:
                ffi.new(element + "[]", [value] if element == c_type else list(value))
            except (TypeError, OverflowError):
                if element in _ALLOWED:
                    allowed = _ALLOWED[element] if element == c_type else f"a sequence, each item {_ALLOWED[element]}"
                    return error(f"{function}: {refuse(name, value, allowed)}")
    return error(f"{function}: {cause}")


def reports_as(name: str) -> Callable[[Callable[_Parameters, _Result]], Callable[_Parameters, _Result]]:
    """Makes a hand-written function raise `error` for arguments of the wrong type, as the generated ones do."""

    def decorate(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
        @functools.wraps(function)
        def call(*args: _Parameters.args, **kwargs: _Parameters.kwargs) -> _Result:
            try:
                return function(*args, **kwargs)
            except ARGUMENT_ERRORS as cause:
                raise bad_argument(name, cause) from None

        return call

    return decorate


def fields(name: str, value: Any, count: int) -> tuple[Any, ...]:
    """A size, a point or the like. None is all zeros, as in cv2."""
    if value.__class__ is tuple and len(value) == count:
        return value
    if value is None:
        return (0,) * count
    if not hasattr(value, "__len__") or len(value) != count:
        raise refuse(name, value, f"a sequence of {count} numbers")
    return tuple(value)


#: The class of what `scalar` returns.
C_SCALAR = type(ffi.new("clv_scalar *")[0])


def scalar(name: str, value: Any, broadcasts: bool) -> Any:
    """A `clv_scalar`. A bare number fills all the channels or only the first; missing values are 0."""
    is_number = isinstance(value, _NUMBERS)
    is_sequence = hasattr(value, "__len__") and not isinstance(value, str) and len(value) <= 4
    if not is_number and not (is_sequence and all([isinstance(item, _NUMBERS) for item in value])):
        raise refuse(name, value, "a number or up to 4 numbers")
    values = [float(value)] * (4 if broadcasts else 1) if is_number else [*map(float, value)]
    return ffi.new("clv_scalar *", (values,))[0]


def array(name: str, values: Any, c_type: str) -> Any:
    try:
        items = () if values is None else values
        return ffi.new(c_type + "[]", [item.tolist() if hasattr(item, "tolist") else item for item in items])
    except (TypeError, OverflowError, ValueError):
        raise refuse(name, values, f"a sequence, each item {_ALLOWED.get(c_type, 'a ' + c_type)}") from None


def encode(name: str, text: object) -> bytes:
    if not isinstance(text, str) or "\0" in text:
        raise refuse(name, text, "a string with no NUL character")
    return text.encode(errors="replace")


def path(name: str, value: Any) -> bytes:
    if not isinstance(value, (str, bytes, os.PathLike)) or b"\0" in os.fsencode(value):
        raise refuse(name, value, "a file's name with no NUL character")
    return os.fsencode(value)


def handle(name: str, value: object, kind: type[OnDevice]) -> Any:
    if not isinstance(value, kind):
        raise refuse(name, value, f"a {kind.__name__}")
    return value._handle
