"""Box, 2-D, median and bilateral filters, and the derivatives that are not plain Sobel."""

import cv2
import numpy as np

from ..draw import BORDERS, F32, F64, S16, S32, U8, U16, depth_of
from ..harness import EXACT, Call, Tolerance, case
from .linear_filters import FILTER_TYPES, filter_call, filter_tolerance

CHANNELS = (1, 3, 4, 2, 5)
#: Pairs of depths that every linear filter of OpenCV takes; None keeps the source's.
DEPTH_PAIRS = [(U8, None), (U8, S16), (U8, F32), (U8, F64), (U16, None), (S16, F32), (F32, None), (F64, None)]
#: Ranges of sides that share a program: compiled in, each length of block, run totals, and two passes.
SIDES = [(17, 47), (3, 3), (5, 5), (1, 1), (2, 2), (4, 4), (6, 7), (8, 15), (48, 130), (520, 540)]


def rectangle(draw):
    width = draw.choice([*SIDES, (2100, 2200)])
    height = draw.choice([width if width in SIDES else SIDES[0], draw.choice(SIDES)])
    size = draw.integer(*width), draw.integer(*height)
    return tuple(min(side, 50) for side in size) if draw.is_small else size


def any_size(draw):
    """Too large to be compiled in; the wide and the tall one are cut into pieces."""
    longest = 9 if draw.is_small else 25
    return draw.pick([(draw.integer(8, longest), draw.integer(2, longest)), (70, 2), (2, 40)])


def anchor(draw, size):
    return draw.pick([(-1, -1), tuple(draw.integer(0, side - 1) for side in size)])


def box_call(draw, function, src, dtype, *, squares=False):
    size, normalize = rectangle(draw), draw.choice([True, True, False])
    area, border = size[0] * size[1], draw.border()
    place = anchor(draw, size)
    if 1 in src.pixels.shape[:2]:
        # OpenCV may shrink the box of a single row or column, and then refuses an anchor outside it.
        place = (-1, -1)
    if src.dtype.kind != "f" and (not normalize or src.dtype == S32 or squares):
        # OpenCV's 32-bit sums wrap.
        limit = int((2**31 // area) ** (0.5 if squares else 1)) - 1
        src = draw.like(src, bounds=(-limit, limit))
    greatest = float(np.abs(src.pixels.astype(F64)).max()) if squares else 1
    tolerance = filter_tolerance(src, greatest * (1 if normalize else area))
    is_whole = src.dtype.kind != "f" and (dtype or (F32 if squares else src.dtype)).kind != "f"
    is_8u_mean = src.dtype == U8 and dtype is None and not squares and (area % 2 or area <= 256) and area <= 127**2
    if is_whole and (not normalize or is_8u_mean):
        tolerance = EXACT
    if dtype in (None, S32) and src.dtype == S32 and normalize:
        # OpenCV scales in floats.
        src = draw.like(src, bounds=(-min(limit, 2**20), min(limit, 2**20)))
    options = {"anchor": place, "normalize": normalize, "borderType": border, "tolerance": tolerance}
    reference = isolated_sqr_box_filter if squares else None
    return filter_call(function, src, depth_of(dtype), size, reference=reference, **options)


def isolated_sqr_box_filter(*args, borderType, **kwargs):
    """OpenCV does not know BORDER_ISOLATED here, and an array has no parent."""
    return cv2.sqrBoxFilter(*args, borderType=borderType & ~cv2.BORDER_ISOLATED, **kwargs)


@case(quick=5)
def box_filter(draw):
    source_type, dtype = draw.choice(
        [*DEPTH_PAIRS[:1] * 4, *DEPTH_PAIRS, (U8, S32), (S16, None), (S32, None), (F32, U8)]
    )
    return box_call(draw, "boxFilter", draw.image((source_type,), CHANNELS), dtype)


@case(quick=1)
def sqr_box_filter(draw):
    source_type, dtype = draw.choice([*DEPTH_PAIRS, (U8, S32), (F32, F32)])
    return box_call(draw, "sqrBoxFilter", draw.image((source_type,), CHANNELS), dtype, squares=True)


@case(quick=1)
def blur(draw):
    size = draw.choice([(3, 3), (5, 5), (21, 21)])
    return filter_call(
        "blur",
        draw.image((U8,), CHANNELS),
        size,
        anchor=anchor(draw, size) if min(draw.size) > 1 else None,
        borderType=draw.border(),
    )


@case(quick=3)
def filter_2d(draw):
    source_type, dtype = draw.choice(DEPTH_PAIRS)
    src = draw.image((source_type,), CHANNELS)
    size = draw.choice([None, (5, 5), (3, 3), None, (2, 4), (7, 7), (1, 1)])
    size = size or any_size(draw)
    kernel = draw.values(size[::-1], draw.pick([F32, F64]), (-1, 2)) / (size[0] * size[1])
    kernel *= draw.values(kernel.shape, F32, (0, 1)) < draw.pick([0.3, 0.9, 1])
    options = {"anchor": anchor(draw, size), "delta": draw.pick([0, 9.5]), "borderType": draw.border()}
    tolerance = filter_tolerance(src, np.abs(kernel).sum() + 0.01)
    return filter_call("filter2D", src, depth_of(dtype), kernel, tolerance=tolerance, **options)


@case(quick=1)
def sep_filter_2d(draw):
    source_type, dtype = draw.choice(DEPTH_PAIRS)
    src, size = draw.image((source_type,), CHANNELS), draw.choice([(4, 3), (5, 5), (1, 8), (12, 9), (40, 2)])
    x, y = (draw.values(draw.pick([(side, 1), (1, side)]), F32, (-1, 2)) / side for side in size)
    options = {"anchor": anchor(draw, size), "delta": draw.pick([0, 9.5]), "borderType": draw.border()}
    tolerance = filter_tolerance(src, np.abs(x).sum() * np.abs(y).sum() + 0.01)
    return filter_call("sepFilter2D", src, depth_of(dtype), x, y, tolerance=tolerance, **options)


@case(quick=1)
def scharr(draw):
    dx, dy = draw.choice([(1, 0), (0, 1)])
    return filter_call(
        "Scharr", draw.image((U8,)), cv2.CV_16S, dx, dy, delta=draw.pick([0, 7]), borderType=draw.border()
    )


@case(quick=1)
def spatial_gradient(draw):
    border = draw.pick([cv2.BORDER_DEFAULT, cv2.BORDER_REPLICATE])
    return Call("spatialGradient", draw.image((U8,), (1,)), borderType=border, outputs=("dx", "dy"))


@case(quick=2)
def laplacian(draw):
    source_type, dtype = draw.choice([(U8, S16), *DEPTH_PAIRS])
    src, ksize = draw.image((source_type,), CHANNELS), draw.choice([5, 1, 3, 7, 9, 31])
    if ksize > 5 and source_type.kind != "f":
        # OpenCV's float sums of larger values round, and cancel to errors of many steps.
        src, dtype = draw.like(src, bounds=(-15, 15)), F32 if ksize == 31 else dtype
    is_scaled = draw.pick([False, True])
    scale, delta = (draw.uniform(-2, 2), draw.uniform(-9, 9)) if is_scaled else (1, draw.pick([0, 100]))
    is_exact = not is_scaled and (dtype or source_type).kind != "f"
    tolerance = EXACT if is_exact else filter_tolerance(src, max(8, 4 ** (ksize - 1)) * abs(scale) + 0.1)
    options = {"ksize": ksize, "scale": scale, "delta": delta, "borderType": draw.border(), "tolerance": tolerance}
    return filter_call("Laplacian", src, depth_of(dtype), **options)


@case(quick=2)
def small_median(draw):
    src = draw.image((U8, U8, U16, S16, F32), CHANNELS)
    return Call("medianBlur", src, draw.choice([5, 3, 3, 7 if src.dtype == U8 and src.channels in (1, 3, 4) else 5]))


@case(quick=1)
def large_median(draw):
    if draw.is_small:
        draw.size = tuple(min(side, 12) for side in draw.size)
    src = draw.pick([draw.scene, lambda channels: draw.image((U8,), channels)])((1, 3, 4))
    radii = [(6, 6), (8, 8)] if draw.is_small else [(6, 7), (8, 40), (4, 4), (5, 5), (100, 127)]
    return Call("medianBlur", src, draw.integer(*draw.choice(radii)) * 2 + 1)


@case(quick=1)
def bilateral_filter(draw):
    src, is_float = draw.scene((3, 1)), draw.choice([False, True])
    src.pixels = src.pixels.astype(F32) if is_float else src.pixels
    d, sigmas = (
        draw.pick([5, 2] if draw.is_small else [9, 5, 2, 0, 12, 41]),
        (draw.uniform(20, 150), draw.uniform(0.7, 5)),
    )
    border = draw.border((*BORDERS, cv2.BORDER_WRAP))
    if is_float and border & ~cv2.BORDER_ISOLATED == cv2.BORDER_CONSTANT:
        # OpenCV's table of weights spans only the range of the image, so that must include the border's zeros.
        src.pixels.flat[0] = 0
        border = cv2.BORDER_REPLICATE if src.pixels.max() == 0 else border
    tolerance = Tolerance(steps=1, relative=1e-4)
    return filter_call("bilateralFilter", src, d, *sigmas, borderType=border, tolerance=tolerance)


@case(quick=2)
def adaptive_threshold(draw):
    method = draw.choice([cv2.ADAPTIVE_THRESH_MEAN_C, cv2.ADAPTIVE_THRESH_GAUSSIAN_C])
    kind, block = draw.pick([cv2.THRESH_BINARY, cv2.THRESH_BINARY_INV]), draw.choice([21, 3, 11, 51])
    high, margin = draw.pick([255, 100.5, 300, -3]), draw.pick([0, 2, 2.5, -3.5, 400])
    tolerance = EXACT if method == cv2.ADAPTIVE_THRESH_MEAN_C else Tolerance(outliers=0.001)
    return Call("adaptiveThreshold", draw.scene((1,)), high, method, kind, block, margin, tolerance=tolerance)


@case(quick=2)
def pyr_down(draw):
    src = draw.image((U8, *FILTER_TYPES), (3, 1, 4, 2, 5))
    rows, cols = src.pixels.shape[:2]
    size = draw.pick([None, tuple(max(1, draw.integer((side - 1) // 2, side // 2 + 1)) for side in (cols, rows))])
    border = draw.pick([*BORDERS[1:], cv2.BORDER_WRAP])
    if size and 2 * size[0] == cols + 2:
        # OpenCV centres a column past the edge one pixel early, which only this border hides.
        border = cv2.BORDER_REFLECT
    tolerance = filter_tolerance(src, 1) if src.dtype.kind == "f" else EXACT
    return Call("pyrDown", src, dstsize=size, borderType=border, tolerance=tolerance)


@case(quick=2)
def pyr_up(draw):
    src = draw.image((U8, *FILTER_TYPES), CHANNELS)
    rows, cols = src.pixels.shape[:2]
    # OpenCV leaves the extra column of a one-column image unwritten.
    size = draw.pick([None, (2 * cols + draw.integer(-1, cols > 1), 2 * rows + draw.integer(-1, 1))])
    return Call("pyrUp", src, dstsize=size, tolerance=filter_tolerance(src, 1) if src.dtype.kind == "f" else EXACT)
