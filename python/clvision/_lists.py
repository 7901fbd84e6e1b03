"""Keypoints and matches, and lists as they pass to and from C."""

from __future__ import annotations

import functools
import itertools
import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ._abi import ffi, lib
from ._arguments import refuse
from ._mat import Array

_FARTHEST = float(np.finfo(np.float32).max)


@dataclass(slots=True, init=False)
class KeyPoint:
    """A feature's place, diameter, direction in degrees (or -1), strength and pyramid level, like `cv2.KeyPoint`."""

    pt: tuple[float, float]
    size: float
    angle: float
    response: float
    octave: int
    class_id: int

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        size: float = 0,
        angle: float = -1,
        response: float = 0,
        octave: int = 0,
        class_id: int = -1,
    ) -> None:
        self.pt, self.size, self.angle, self.response = (x, y), size, angle, response
        self.octave, self.class_id = octave, class_id

    @staticmethod
    def convert(keypoints: Sequence[KeyPoint]) -> Array:
        """The places, as rows of two floats."""
        return np.array([keypoint.pt for keypoint in keypoints], np.float32).reshape(-1, 2)


KeyPoint_convert = KeyPoint.convert


@dataclass(slots=True, init=False)
class DMatch:
    """A query descriptor, the train descriptor and set that it matches, and their distance, like `cv2.DMatch`."""

    queryIdx: int
    trainIdx: int
    imgIdx: int
    distance: float

    def __init__(
        self, queryIdx: int = -1, trainIdx: int = -1, imgIdx: Any = None, distance: float | None = None
    ) -> None:
        self.queryIdx, self.trainIdx = queryIdx, trainIdx
        if distance is None:
            # As in cv2, the third of three arguments is the distance.
            imgIdx, distance = -1, _FARTHEST if imgIdx is None else imgIdx
        self.imgIdx, self.distance = -1 if imgIdx is None else imgIdx, distance


_CLASSES: dict[str, type] = {"clv_key_point": KeyPoint, "clv_dmatch": DMatch}
_FIELDS: dict[str, Callable[[Any], tuple[Any, ...]]] = {
    "clv_key_point": lambda it: (*it.pt, it.size, it.angle, it.response, it.octave, it.class_id),
    "clv_dmatch": lambda it: (it.queryIdx, it.trainIdx, it.imgIdx, it.distance),
}
_FORMATS = {"int32_t": "i", "int64_t": "q", "float": "f", "double": "d"}


class LazyTuple(Sequence[Any]):
    """Stands for a tuple, whose objects are made on first use: making them takes longer than finding them did."""

    def __init__(self, count: int, make: Callable[[], tuple[Any, ...]], c_items: Any = None) -> None:
        self._count, self._make, self._c_items = count, make, c_items

    @functools.cached_property
    def _items(self) -> tuple[Any, ...]:
        self._c_items = None  # the caller may now change the objects
        return self._make()

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __eq__(self, other: object) -> bool:
        return self._items == other

    def __add__(self, other: Sequence[Any]) -> tuple[Any, ...]:
        return (*self, *other)

    def __radd__(self, other: Sequence[Any]) -> tuple[Any, ...]:
        return (*other, *self)

    def __reduce__(self) -> Any:
        return tuple, (self._items,)

    def __repr__(self) -> str:
        return repr(self._items)


@functools.cache
def _describe(pointer_type: Any) -> tuple[str, str]:
    """The C name of what a pointer points at, and its `struct` format."""
    item = pointer_type.item
    parts = [field.type for _, field in item.fields] if item.kind == "struct" else [item]
    return item.cname.removeprefix("struct "), "".join(_FORMATS[part.cname] for part in parts)


def objects(name: str, values: Any, c_type: str) -> Any:
    """A C array from our objects or cv2's."""
    if (
        isinstance(values, LazyTuple)
        and values._c_items is not None
        and ffi.typeof(c_type) is ffi.typeof(values._c_items).item
    ):
        return values._c_items[0 : len(values)]
    try:
        return ffi.new(c_type + "[]", [*map(_FIELDS[c_type], () if values is None else values)])
    except (AttributeError, TypeError, OverflowError, ValueError):
        raise refuse(name, values, f"a sequence, each item a {_CLASSES[c_type].__name__}") from None


def take_tuple(items: Any, count: int) -> tuple[int, ...]:
    owned = ffi.gc(items, lib.clv_free)
    return tuple(ffi.unpack(owned, count)) if count else ()


def take_list(items: Any, count: int) -> Any:
    """As in cv2: objects, or else a NumPy array with a row for each item, and an empty tuple for none."""
    if not count:
        return ()
    owned, (c_type, layout) = ffi.gc(items, lib.clv_free), _describe(ffi.typeof(items))
    memory = ffi.buffer(owned, count * struct.calcsize(layout))
    if c_type in _CLASSES:
        return LazyTuple(
            count, lambda: tuple(itertools.starmap(_CLASSES[c_type], struct.iter_unpack(layout, memory))), owned
        )
    numbers = np.frombuffer(memory, layout[0])
    return numbers.reshape(count, -1) if len(layout) > 1 else numbers


def take_rows(items: Any, starts: Any, count: int) -> Any:
    bounds = ffi.gc(starts, lib.clv_free)
    everything = take_list(items, bounds[count])

    def cut() -> tuple[Any, ...]:
        return tuple(everything[start:end] for start, end in itertools.pairwise(ffi.unpack(bounds, count + 1)))

    return LazyTuple(count, cut) if count else ()
