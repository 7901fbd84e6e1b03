"""Looks for cliffs: a parameter value, type or alignment that costs over twice its neighbour for each unit of work."""

import argparse
import itertools
import re
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import clvision as cv
import numpy as np
from figures import markdown, shown
from run import parse_size
from scene import Array, Size, photo
from time_python import as_view, measure

LIMIT = 2
#: A label, the call, and its work in any unit that the series shares.
Point = tuple[str, Callable[[], Any], float]
TYPES = [
    ("uint8", 1),
    ("uint8", 2),
    ("uint8", 3),
    ("uint8", 4),
    ("uint16", 1),
    ("uint16", 3),
    ("float32", 1),
    ("float32", 3),
]
TURN = np.array([[1.04, 0.13, -30], [-0.13, 1.04, 20]])


@cache
def square(side: int) -> Array:
    return np.ones((side, side), np.uint8)


@cache
def weights(side: int) -> Array:
    return np.random.default_rng(side).random((side, side), np.float32) / side**2


#: Operators whose work is their bytes, timed over types and alignments.
PLAIN: dict[str, Callable[[Any], Any]] = {
    "add": lambda image: cv.add(image, image),
    "flip": lambda image: cv.flip(image, 1),
    "transpose": cv.transpose,
    "sum": cv.sumOnDevice,
    "integral": lambda image: cv.integral(image, sdepth=cv.CV_32S if image.dtype == np.uint8 else cv.CV_64F),
    "Gaussian 5": lambda image: cv.GaussianBlur(image, (5, 5), 0),
    "box 21": lambda image: cv.blur(image, (21, 21)),
    "dilate 3": lambda image: cv.dilate(image, square(3)),
    "median 3": lambda image: cv.medianBlur(image, 3),
    "filter2D 5": lambda image: cv.filter2D(image, -1, weights(5)),
    "pyrDown": cv.pyrDown,
    "resize": lambda image: cv.resize(image, (0, 0), fx=0.7, fy=0.7),
    "warpAffine": lambda image: cv.warpAffine(image, TURN, image.shape[1::-1]),
}
#: Operators of a gray image and a value, the values, and the work for each.
VALUED: dict[str, tuple[Callable[[Any, Any], Any], tuple[float, ...], Callable[[float], float]]] = {
    "Gaussian": (lambda it, n: cv.GaussianBlur(it, (n, n), 0), (3, 5, 7, 9, 15, 21, 31, 33, 51, 101), lambda n: n),
    "box": (lambda it, n: cv.blur(it, (n, n)), (3, 5, 7, 15, 17, 47, 49, 101, 255, 513), lambda n: 1),
    "dilate": (lambda it, n: cv.dilate(it, square(n)), (3, 5, 7, 15, 17, 47, 49, 101), lambda n: 1),
    "median": (cv.medianBlur, (3, 5, 7, 9, 11, 21, 51), lambda n: n * n),
    "filter2D": (lambda it, n: cv.filter2D(it, -1, weights(n)), (3, 5, 7, 9, 15, 21, 31, 51), lambda n: n * n),
    "bilateral": (lambda it, n: cv.bilateralFilter(it, n, 50, 5), (3, 5, 7, 9, 15), lambda n: n * n),
    "Canny": (lambda it, low: cv.Canny(it, low, 3 * low), (200, 100, 50, 20, 5), lambda low: 1),
    "resize": (lambda it, f: cv.resize(it, (0, 0), fx=f, fy=f), (0.4, 0.5, 0.6, 0.9, 1.1, 2), lambda f: 1 + f * f),
    "resize area": (
        lambda it, f: cv.resize(it, (0, 0), fx=f, fy=f, interpolation=cv.INTER_AREA),
        (0.02, 0.1, 0.2, 0.25, 0.3, 0.5, 0.7),
        lambda f: 1 + f * f,
    ),
    "rotation": (
        lambda it, degrees: cv.warpAffine(it, cv.getRotationMatrix2D((2016, 1512), degrees, 1), it.shape[1::-1]),
        (0, 7, 30, 60, 90),
        lambda degrees: 1,
    ),
    "cornerHarris": (lambda it, n: cv.cornerHarris(it, n, 3, 0.04), (2, 3, 5, 7, 9, 15), lambda n: n),
    "matchTemplate": (
        lambda it, n: cv.matchTemplate(it, cv.UMat(it, (0, 0, n, n)), cv.TM_CCOEFF_NORMED),
        (4, 8, 16, 24, 32, 64, 128),
        lambda n: n * n,
    ),
}


def series(size: Size) -> Iterator[tuple[str, list[Point]]]:
    bgr = photo("astronaut", size, 1)

    @cache
    def image(dtype: str, channels: int, is_view: bool = False) -> Any:
        pixels = bgr[..., [1, 0, 2, 1][:channels]].astype(dtype)
        return as_view(cv, pixels) if is_view else cv.UMat(pixels)

    def on(call: Callable[..., Any], *kind: Any) -> Callable[[], Any]:
        return lambda: call(image(*kind))

    for name, call in PLAIN.items():
        yield f"{name}, types", [(f"{it} x {n}", on(call, it, n), np.dtype(it).itemsize * n) for it, n in TYPES]
        for channels in (1, 3):
            views = [(("whole", "odd view")[is_view], on(call, "uint8", channels, is_view), 1.0) for is_view in (0, 1)]
            yield f"{name}, uint8 x {channels}", views
    for name, (valued, values, work) in VALUED.items():
        yield name, [(str(value), partial(valued, image("uint8", 1), value), work(value)) for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", nargs="?", type=parse_size, default=(4032, 3024), metavar="WxH")
    parser.add_argument("--series", default="", help="a pattern for their names")
    parser.add_argument("--seconds", type=float, default=0.02, help="for each figure")
    options = parser.parse_args()
    cliffs, steps = [], 0
    for name, points in series(options.size):
        if not re.search(options.series, name):
            continue
        timed = [(label, measure(call, cv.ocl.finish, options.seconds), work) for label, call, work in points]
        print(f"  {name}:", ", ".join(f"{label}: {shown(time)}" for label, time, _ in timed), file=sys.stderr)
        for pair in itertools.pairwise(timed):
            # Less work is no cliff for taking longer for each unit, unless it takes longer in all.
            fast, slow = sorted(pair, key=lambda point: point[1])
            factor, steps = slow[1] / fast[1] / max(slow[2] / fast[2], 1), steps + 1
            if factor > LIMIT:
                cliffs.append(
                    [name, *(f"{label}: {shown(time)} us" for label, time, _ in (fast, slow)), f"{factor:.1f}x"]
                )
    print(f"{len(cliffs)} cliffs in {steps} steps, on {cv.ocl.Device.getDefault().name()}.\n")
    print(markdown(["series", "from", "to", "cost for each unit of work"], cliffs))


if __name__ == "__main__":
    main()
