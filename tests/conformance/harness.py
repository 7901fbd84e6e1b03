"""Runs a call on clvision in several memory layouts, and judges it by OpenCV's CPU path.

A case is a function from a `Draw` to a `Call`:

    @case()
    def absdiff(draw):
        first = draw.image(NUMBERS)
        return Call("absdiff", first, draw.like(first))
"""

from contextlib import nullcontext
from dataclasses import dataclass

import clvision
import cv2
import numpy as np
from through_cffi import through_cffi

from .draw import Image, depth_of

CASES = {}
LAYOUTS = ("fresh", "views", "in place", "overlapping")


def case(quick=3):
    """Registers a case, of which scripts/test runs `quick` variants."""

    def register(function):
        assert function.__name__ not in CASES
        CASES[function.__name__] = (function, quick)
        return function

    return register


@dataclass(frozen=True)
class Tolerance:
    """The allowed error: `steps` in integers; in floats `absolute` plus `relative` times the greatest magnitude."""

    steps: int = 0
    relative: float = 0
    relative_64f: float | None = None
    absolute: float = 0
    #: The part of the values that may be further off.
    outliers: float = 0

    @np.errstate(invalid="ignore")  # Widening a signalling NaN warns.
    def check(self, got, want):
        if want.dtype.kind == "f":
            finite = np.abs(want[np.isfinite(want)])
            is_64f = want.dtype == np.float64 and self.relative_64f is not None
            limit = self.absolute + (self.relative_64f if is_64f else self.relative) * float(finite.max(initial=0))
        else:
            limit = self.steps
        wrong = ~np.isclose(got.astype(np.float64), want.astype(np.float64), rtol=0, atol=limit, equal_nan=True)
        if wrong.sum() > self.outliers * wrong.size:
            first = tuple(map(int, np.argwhere(wrong)[0]))
            raise AssertionError(
                f"{wrong.sum()} of {wrong.size} are wrong; at {first} got {got[first]}, want {want[first]}"
            )


EXACT = Tolerance()
#: Exact in integers, and one rounding apart in floats.
ARITHMETIC = Tolerance(relative=1e-6, relative_64f=1e-12)
ROUNDED = Tolerance(steps=1, relative=1e-5)


class Call:
    """A call in cv2's spelling.

    function      its name, or a function of (module, *args, **kwargs) for classes and other special forms
    outputs       the keywords of the matrices that it returns last
    reference     a function of (*args, **kwargs) on arrays, where cv2 has no such call or the contract differs from it
    reads_parent  whether a view reads its parent; the reference is then a crop of the first parent's result
    tolerance     anything with `check(got, want)`, or one for each result
    """

    def __init__(
        self, function, *args, outputs=("dst",), tolerance=EXACT, reference=None, reads_parent=False, **kwargs
    ):
        self.function, self.args, self.outputs = function, args, outputs
        self.kwargs = {name: value for name, value in kwargs.items() if value is not None}
        self.tolerance, self.reference, self.reads_parent = tolerance, reference, reads_parent

    def images(self):
        values = [*self.args, *self.kwargs.values()]
        nested = [item for value in values for item in (value if isinstance(value, list) else [value])]
        return [value for value in nested if isinstance(value, Image)]

    def run(self, module, convert, outputs):
        def unwrap(value):
            if isinstance(value, list):
                return [unwrap(item) for item in value]
            return convert(value) if isinstance(value, Image) else value

        args, kwargs = map(unwrap, self.args), {name: unwrap(value) for name, value in self.kwargs.items()} | outputs
        if module is cv2 and self.reference:
            return self.reference(*args, **kwargs)
        if isinstance(self.function, str):
            return getattr(module, self.function)(*args, **kwargs)
        return self.function(module, *args, **kwargs)

    def __repr__(self):
        return f"{getattr(self.function, '__name__', self.function)} {self.args} {self.kwargs}"


class Placed:
    """Pixels on the device, inside a canvas of noise that also serves as guard bytes."""

    upload = clvision.UMat

    def __init__(self, pixels, draw, has_margins):
        top, bottom, left, right = (draw.integer(1, 5) * has_margins for _ in range(4))
        rows, cols = pixels.shape[:2]
        self.canvas = draw.values((top + rows + bottom, left + cols + right, *pixels.shape[2:]), pixels.dtype)
        if has_margins and pixels.size:
            # Surroundings like the image itself, since a filter's tolerance depends on what it reads.
            self.canvas = (
                draw.rng.choice(pixels.ravel(), self.canvas.shape) if pixels.min() != pixels.max() else self.canvas
            )
        self.corner, self.size = (top, left), (rows, cols)
        self.canvas[self.region] = pixels
        self.parent = Placed.upload(self.canvas)

    @property
    def region(self):
        return tuple(slice(start, start + size) for start, size in zip(self.corner, self.size, strict=True))

    def view(self):
        return clvision.UMat(self.parent, *((part.start, part.stop) for part in self.region))

    def shifted(self, draw):
        """Another place in the same canvas."""
        other = object.__new__(Placed)
        other.canvas, other.parent, other.size = self.canvas, self.parent, self.size
        other.corner = tuple(start + draw.pick([-1, 1]) for start in self.corner)
        return other


class FarUploads:
    """Puts each matrix more than 4 GiB into a buffer, with no parent. Its room is a ring, which outlasts a case."""

    ROW, ROOM_BYTES = 1 << 20, 256 << 20

    def __init__(self):
        self.buffers, self.next_rows = {}, {}

    def __call__(self, pixels):
        row_bytes, rows_needed = self.ROW * pixels.itemsize, -(-pixels.size // self.ROW)
        first, end = (4 << 30) // row_bytes, ((4 << 30) + self.ROOM_BYTES) // row_bytes
        if not pixels.size:
            return clvision.UMat(pixels)
        row = self.next_rows.get(pixels.dtype, end)
        if pixels.dtype not in self.buffers:
            self.buffers[pixels.dtype] = clvision.UMat(end, self.ROW, depth_of(pixels.dtype))
        row = first if row + rows_needed > end else row
        self.next_rows[pixels.dtype] = row + rows_needed
        room = clvision.UMat(self.buffers[pixels.dtype], (row, row + rows_needed)).reshape(1, 1)
        like = clvision.UMat(pixels)
        channels = (like.type() >> 3) + 1
        far = clvision.UMat(room, (0, 1), (0, pixels.size)).reshape(
            channels, like.shape[: len(like.shape) - (channels > 1)]
        )
        return clvision.copyTo(like, None, far)


def configured(made, settings):
    """An object after a call of `setName` for each name in `settings`."""
    for name, value in settings.items():
        getattr(made, f"set{name}")(value)
    return made


def flattened(results):
    """The results as arrays."""
    if isinstance(results, dict):
        results = [results[key] for key in sorted(results)]
    if isinstance(results, (tuple, list)):
        return [part for result in results for part in flattened(result)]
    results = results.get() if isinstance(results, clvision.UMat) else results
    return [np.zeros(0) if results is None else np.atleast_1d(results)]


def compare(got, want, tolerance):
    assert len(got) == len(want), f"got {len(got)} results, want {len(want)}"
    tolerances = tolerance if isinstance(tolerance, tuple) else (tolerance,) * len(want)
    for ours, theirs, allowed in zip(got, want, tolerances, strict=True):
        assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape), (
            f"got {ours.dtype}{ours.shape}, want {theirs.dtype}{theirs.shape}"
        )
        allowed.check(ours, theirs)


def check_layout(call, layout, draw):
    """Returns the results, or None if the call's types and sizes rule the layout out."""
    placed = {image: Placed(image.pixels, draw, layout in ("views", "overlapping")) for image in call.images()}
    first = next(iter(placed.values()), None)

    def reference(old_outputs):
        if not call.reads_parent:
            return flattened(call.run(cv2, lambda image: image.pixels.copy(), old_outputs))
        whole = flattened(call.run(cv2, lambda image: placed[image].canvas.copy(), {}))
        return [result[first.region] for result in whole]

    want, targets = reference({}), {}
    if layout != "fresh":
        for name, result in zip(call.outputs, want[len(want) - len(call.outputs) :], strict=True):
            if result.ndim > 1:
                targets[name] = Placed(draw.values(result.shape, result.dtype), draw, True)
    if layout in ("in place", "overlapping"):
        name = next(iter(targets), None)
        twins = [place for image, place in placed.items() if name and is_alike(image.pixels, targets[name])]
        if not twins:
            return None
        targets[name] = draw.pick(twins) if layout == "in place" else draw.pick(twins).shifted(draw)
    if targets:
        want = reference({name: place.canvas[place.region].copy() for name, place in targets.items()})

    views = {name: place.view() for name, place in targets.items()}
    got = flattened(call.run(clvision, lambda image: placed[image].view(), views))
    compare(got, want, call.tolerance)

    # The outputs went into the views given, and no other byte changed.
    for name, result in zip(call.outputs, got[len(got) - len(call.outputs) :], strict=True):
        if name in targets:
            targets[name].canvas[targets[name].region] = result
    for place in (*placed.values(), *targets.values()):
        assert place.parent.get().tobytes() == place.canvas.tobytes(), "an input or a guard byte changed"
    return got


def is_alike(pixels, place):
    region = place.canvas[place.region]
    return (pixels.shape, pixels.dtype) == (region.shape, region.dtype)


def lacks_doubles_for(call):
    """Whether the device has no doubles, and an input or a resulting matrix is CV_64F. Nothing else may need them."""
    results = flattened(call.run(cv2, lambda image: image.pixels.copy(), {}))
    matrices = [image.pixels for image in call.images()] + [result for result in results if result.ndim > 1]
    has_doubles = clvision.ocl.Device.getDefault().doubleFPConfig() != 0
    return not has_doubles and any(matrix.dtype == np.float64 for matrix in matrices)


def check(call, draw):
    """Every layout matches OpenCV. The very same bits come from a repeat, by Python's other path to the library, and
    from any layout that reads the same pixels."""
    first = None
    for layout in ("fresh", *LAYOUTS):
        try:
            with nullcontext() if first else through_cffi():
                got = check_layout(call, layout, draw)
            first = first or got
            reads_other_pixels = "mask" in call.kwargs or (call.reads_parent and layout != "in place")
            if got and (layout == "fresh" or not reads_other_pixels):
                compare(got, first, EXACT)
        except (AssertionError, clvision.error) as failure:
            if getattr(failure, "code", None) == clvision.ERROR_UNSUPPORTED and lacks_doubles_for(call):
                return
            raise AssertionError(f"{call}, {layout}: {failure}") from None
