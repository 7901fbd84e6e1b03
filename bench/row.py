"""One row of the benchmark."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from scene import Scene


@dataclass(frozen=True)
class Row:
    """The call is in cv2's spelling, so that it serves OpenCV and clvision. Only --rows selects a name in "more/"."""

    name: str
    call: Callable[[Any, Scene], Any]
    #: Microseconds on an H100 at 1920x1080 and, if it has one there, at 7680x4320.
    targets: tuple[float, ...] | None = None
    #: The allowed error: steps in an integer result, or a part of the greatest magnitude in a float one.
    tolerance: float = 0
    #: The part of the values that may be further off.
    outliers: float = 0
    #: The same work, where cv2 has no call of that name.
    opencv: Callable[[Any, Scene], Any] | None = None
    #: Turns a result that is not a matrix or numbers into an array to check. It is not timed.
    as_array: Callable[[Any], Any] = lambda result: result
    #: Whether it runs above 1920x1080, where OpenCV takes seconds for some, or is no sound reference.
    on_large: bool = True
    #: Whether OpenCV can run it on a UMat.
    on_umat: bool = True
