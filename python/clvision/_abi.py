"""The C library, its errors and its handles."""

from __future__ import annotations

import functools
from typing import Any, ClassVar, TypeVar

from . import _extension
from ._constants import ERROR_INVALID_ARGUMENT

_declared: dict[str, Any] = {}
exec(_extension.DECLARATIONS, _declared)
ffi: Any = _declared["ffi"]
lib: Any = ffi.dlopen(_extension.__file__)
#: The extension calls this to give cffi a matrix's handle.
mat_pointer = functools.partial(ffi.cast, ffi.typeof("clv_mat *"))

_Handle = TypeVar("_Handle", bound="Handle")


class error(Exception):
    """A failed call. `code` is one of the `ERROR_` constants."""

    __module__ = "clvision"

    def __init__(self, msg: str, code: int = ERROR_INVALID_ARGUMENT) -> None:
        super().__init__(msg, code)
        self.msg, self.code = msg, code

    def __str__(self) -> str:
        return self.msg


class BadArgument(Exception):
    """An argument that cannot reach C. The function that was called adds its own name."""


def decode(text: Any) -> str:
    raw: bytes = ffi.string(text)
    return raw.decode(errors="replace")


def last_error(status: int) -> error:
    return error(decode(lib.clv_last_error()), status)


def check(status: int) -> None:
    if status:
        raise last_error(status)


def result(c_type: str, function: Any, *arguments: Any) -> Any:
    """Calls a function whose last parameter receives its result."""
    place = ffi.new(c_type + " *")
    check(function(*arguments, place))
    return place[0]


def address(pointer: Any) -> int:
    return int(ffi.cast("uintptr_t", pointer))


class OnDevice:
    """What has a C handle."""

    __slots__ = ()
    _handle: Any

    def __reduce__(self) -> Any:
        raise TypeError(f"a {type(self).__name__} lives on the device, and cannot be pickled or copied")


class Handle(OnDevice):
    """The owner of one C handle."""

    __slots__ = ("_handle",)
    _release: ClassVar[Any]

    def __init__(self) -> None:
        raise error(f"{type(self).__name__} has no constructor; call the function that creates it")

    @classmethod
    def _own(cls: type[_Handle], handle: Any) -> _Handle:
        owner = object.__new__(cls)
        owner._handle = handle
        return owner

    def __del__(self) -> None:
        # The constructor may have failed before it had a handle.
        if hasattr(self, "_handle"):
            self._release(self._handle)
