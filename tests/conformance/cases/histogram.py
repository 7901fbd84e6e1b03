from fractions import Fraction

import cv2
import numpy as np

from ..draw import F32, F64, S16, S32, U8, U16, Image, depth_of
from ..harness import ROUNDED, Call, Tolerance, case


@case(quick=3)
def threshold(draw):
    src = draw.image((U8, U16, S16, F32, F64))
    inside = float(draw.pick(src.pixels.ravel()))
    level = draw.pick([inside, inside + 0.5, -1, -1e5, 1e5, 255])
    return Call("threshold", src, level, draw.pick([255, 7.5, -3, 70000]), draw.choice(range(5)))


@case(quick=2)
def clahe(draw):
    src, shift = draw.image((U8, U16), (1,), draw.pick([None, (90, 120), (7, 7)])), draw.choice([0, 0, 3, 6])
    rows, cols = src.pixels.shape
    # A view reads its parent where the tiles pass its edge, so this grid divides the image.
    counts = range(1, 10 if src.dtype == U8 or shift > 3 else 3)
    grid = tuple(draw.pick([count for count in counts if side % count == 0]) for side in (cols, rows))

    def apply(cv, src, limit, grid, **outputs):
        clahe = cv.createCLAHE(limit, grid)
        clahe.setBitShift(shift)
        return clahe.apply(src, **outputs)

    return Call(apply, src, draw.pick([0, 40, draw.uniform(0, 6)]), grid)


def lopsided(draw, dtypes):
    """One channel whose histogram has a peak and a tail, or is flat noise, or has one bin."""
    image = draw.image(dtypes, (1,))
    top = np.iinfo(image.dtype).max
    bent = (image.pixels / top) ** draw.pick([1, 0, 3, 0.3]) * draw.pick([top, draw.integer(0, top)])
    return Image(bent.astype(image.dtype))


@case(quick=3)
def threshold_found(draw):
    method = (cv2.THRESH_OTSU, cv2.THRESH_TRIANGLE)[draw.variant % 2]
    src = lopsided(draw, (U8, U16) if method == cv2.THRESH_OTSU else (U8,))
    kind, mask = draw.choice(range(5)), draw.mask(src)

    def masked(cv, src, mask, dst=None):
        return cv.thresholdWithMask(src, np.zeros_like(pixels) if dst is None else dst, mask, 0, 200, kind | method)

    def reference(src, mask=None, dst=None):
        selected = src[np.ones(src.shape, bool) if mask is None else mask != 0]
        level = cv2.threshold(selected, 0, 0, method)[0] if selected.size else {cv2.THRESH_OTSU: 0.0}.get(method, 2.0)
        if method == cv2.THRESH_OTSU:
            level = first_best_split(selected, level)
        written = cv2.threshold(src, level, 200, kind)[1]
        return level, written if mask is None else np.where(mask, written, 0 if dst is None else dst)

    pixels = src.pixels
    if mask is None:
        return Call("threshold", src, 0, 200, kind | method, reference=lambda src, *_, **dst: reference(src))
    return Call(masked, src, mask=mask, reference=reference)


def first_best_split(values, level):
    """OpenCV's level, unless its rounding broke a true tie; then the first of the tied levels."""

    def variance(split):
        low, high = values[values <= split].astype(np.int64), values[values > split].astype(np.int64)
        return Fraction((int(low.sum()) * high.size - int(high.sum()) * low.size) ** 2, low.size * high.size or 1)

    best = variance(level)
    if values.size > 100:
        return float(values[values <= level].max()) if best else level
    return float(next((split for split in np.unique(values) if best and variance(split) == best), level))


@case(quick=1)
def equalize_hist(draw):
    return Call("equalizeHist", lopsided(draw, (U8,)))


def axes(draw):
    """Images, channels, sizes and ranges."""
    dims = 1 + draw.variant % 3
    first = draw.image((U8, U16, F32), (1, 3, 4, 5) if dims == 1 else (3, 2, 5))
    images = [first, *[draw.like(Image(np.atleast_3d(first.pixels)[..., 0]))] * draw.choice([0, 1])]
    channels = [draw.choice(range(dims, dims + 8)) % sum(image.channels for image in images) for _ in range(dims)]
    low, high = (-300, 300) if first.dtype == F32 else (0, np.iinfo(first.dtype).max + 1)
    if first.dtype == F32:
        # Whole numbers fall on edges.
        first.pixels[::2] = np.round(first.pixels[::2])
    most = draw.choice([{1: 256, 2: 16, 3: 8}[dims], {1: 8192, 2: 180, 3: 32}[dims]])
    sizes = [draw.pick([most, draw.integer(most * 7 // 8, most)]) for _ in range(dims)]
    inner = sorted(draw.uniform(low - 20, high + 20) for _ in range(2))
    return images, channels, sizes, [end for _ in range(dims) for end in draw.pick([(low, high), inner])]


@case(quick=3)
def calc_hist(draw):
    images, channels, sizes, ranges = axes(draw)
    outputs = ("hist",) if len(sizes) < 3 else ()
    return Call("calcHist", images, channels, draw.mask(images[0]), sizes, ranges, outputs=outputs)


@case(quick=2)
def calc_back_project(draw):
    images, channels, sizes, ranges = axes(draw)
    hist = Image(draw.values((*sizes, 1)[: max(len(sizes), 2)], F32))

    def reference(images, channels, hist, *args, **_):
        # Unless told, cv2 takes a third dimension for channels, and then reads the wrong bins.
        return cv2.calcBackProject(images, channels, cv2.Mat(hist, wrap_channels=False), *args)

    arguments = images, channels, hist, ranges, draw.uniform(0, 2)
    return Call("calcBackProject", *arguments, reference=reference, tolerance=ROUNDED)


@case(quick=3)
def integral(draw):
    count = 1 + draw.variant % 3
    src = draw.image((U8, U8, U16, S16, F32, F64), (1, 1, 3, 4, 2, 6))
    sdepth = draw.choice({U8: (None, S32, F32, F64), F32: (None, F32)}.get(src.dtype, (None,)))
    sqdepth = draw.choice((None, sdepth)) if count > 1 else None
    options = {"sdepth": depth_of(sdepth)} | ({"sqdepth": depth_of(sqdepth)} if count > 1 else {})
    name, outputs = ("integral", "integral2", "integral3")[count - 1], ("sum", "sqsum", "tilted")[:count]
    is_rounded = src.dtype.kind == "f" or sdepth == F32
    tolerance = Tolerance(relative=1e-5, absolute=1e-5 * np.linalg.norm(src.pixels)) if is_rounded else Tolerance()

    def in_doubles(src, **_):
        """OpenCV's running sums in floats drift by more than the tolerance."""
        sums = cv2.integral3(src, sdepth=cv2.CV_64F, sqdepth=cv2.CV_64F)
        return [each.astype(dtype) for each, dtype in zip(sums, (F32, sqdepth or F64, F32), strict=True)][:count]

    reference = in_doubles if sdepth == F32 else None
    return Call(name, src, **options, outputs=outputs, reference=reference, tolerance=tolerance)
