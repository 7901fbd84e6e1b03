"""What a reduction returns while a pipeline is recorded: numbers that each run will have."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, NoReturn

from ._abi import error, ffi, last_error
from ._constants import ERROR_RECORDING
from ._mat import UMat


class _Thread(threading.local):
    is_recording = False


thread = _Thread()


class Pending:
    """One value of a row of doubles on the device. The function may return it, and do nothing else with it."""

    __slots__ = ("convert", "index", "row")

    def __init__(self, row: UMat, index: int = 0, convert: Callable[[float], Any] = float) -> None:
        self.row, self.index, self.convert = row, index, convert

    def __repr__(self) -> str:
        return "<a pipeline's result>"

    def _refuse(self, *_: object) -> NoReturn:
        message = (
            "Pipeline: the function uses a reduction's value on the host, which is not possible while it is recorded"
        )
        raise error(f"{message}; return the value, and use it after the run", ERROR_RECORDING)


_OPERATORS = (
    "add",
    "sub",
    "mul",
    "truediv",
    "floordiv",
    "mod",
    "divmod",
    "pow",
    "and",
    "or",
    "xor",
    "lshift",
    "rshift",
)
_CONVERSIONS = ("bool", "int", "float", "index", "round", "trunc", "floor", "ceil", "neg", "pos", "abs", "array", "str")
for _name in (*_OPERATORS, *("r" + name for name in _OPERATORS), *_CONVERSIONS, "lt", "le", "eq", "ne", "ge", "gt"):
    setattr(Pending, f"__{_name}__", Pending._refuse)
setattr(Pending, "__format__", Pending._refuse)  # noqa: B010
setattr(Pending, "__hash__", Pending._refuse)  # noqa: B010


def _four(row: UMat) -> tuple[Pending, ...]:
    return tuple(Pending(row, index) for index in range(4))


def _extremes(row: UMat) -> tuple[Any, ...]:
    return Pending(row, 0), Pending(row, 1), *((Pending(row, at, int), Pending(row, at + 1, int)) for at in (2, 4))


def _moments(row: UMat) -> dict[str, Pending]:
    return {name: Pending(row, index) for index, (name, _) in enumerate(ffi.typeof("clv_moments").fields)}


def _level(results: tuple[UMat, UMat]) -> tuple[Pending, UMat]:
    return Pending(results[0]), results[1]


#: For each reduction: its form that does not wait, and how that one's results stand for its own.
_POSTPONED: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "countNonZero": ("countNonZeroOnDevice", lambda row: Pending(row, 0, int)),
    "hasNonZero": ("countNonZeroOnDevice", lambda row: Pending(row, 0, bool)),
    "sumElems": ("sumOnDevice", _four),
    "mean": ("meanOnDevice", _four),
    "dot": ("dotOnDevice", Pending),
    "norm": ("normOnDevice", Pending),
    "PSNR": ("PSNROnDevice", Pending),
    "minMaxLoc": ("minMaxLocOnDevice", _extremes),
    "moments": ("momentsOnDevice", _moments),
    "threshold": ("thresholdOnDevice", _level),
    "thresholdWithMask": ("thresholdOnDevice", _level),
}


def postponed(status: int, name: str, /, **arguments: Any) -> Any:
    """The results of a call that failed only because they are not known yet. Any other failure is raised."""
    if status != ERROR_RECORDING or not thread.is_recording or name not in _POSTPONED:
        raise last_error(status)
    from . import _operators

    on_device, stand_in = _POSTPONED[name]
    return stand_in(getattr(_operators, on_device)(**arguments))
