import cv2
import numpy as np

from ..draw import U8
from ..harness import Call, case
from .linear_filters import FILTER_TYPES, filter_call
from .window_filters import CHANNELS, anchor, any_size, rectangle


def border_value(draw, src):
    return draw.pick([None, None, draw.scalar(src, (0, 255)), (77.0,) * 4])


def element(draw):
    """Sizes that are compiled in, or any size; a standard shape or scattered places."""
    size = draw.choice([None, (3, 3), (5, 5), (4, 7), None])
    size = size or any_size(draw)
    shaped = cv2.getStructuringElement(draw.pick([cv2.MORPH_CROSS, cv2.MORPH_ELLIPSE]), size)
    kernel = draw.pick([shaped, draw.values(shaped.shape, U8, (0, 2))])
    kernel[0, -1] = 0
    return kernel


@case(quick=4)
def rectangle_morphology(draw):
    src, size = draw.image((U8, U8, *FILTER_TYPES), CHANNELS), rectangle(draw)
    options = {"anchor": anchor(draw, size), "borderType": draw.border(), "borderValue": border_value(draw, src)}
    kernel, iterations = np.ones(size[::-1], U8), draw.choice([1, 1, 1, 2, 3]) if max(size) < 100 else 1
    return filter_call(draw.choice(["dilate", "erode"]), src, kernel, iterations=iterations, **options)


@case(quick=2)
def shaped_morphology(draw):
    src, kernel, iterations = draw.image((U8, *FILTER_TYPES), CHANNELS), element(draw), draw.pick([1, 1, 0, 2, 4])
    # Only the first pass reads a view's parent, which no crop of the parent's result shows.
    border = draw.border() | (cv2.BORDER_ISOLATED if iterations > 1 else 0)
    options = {"anchor": anchor(draw, kernel.shape[::-1]), "borderType": border, "borderValue": border_value(draw, src)}
    return filter_call(draw.choice(["erode", "dilate"]), src, kernel, iterations=iterations, **options)


@case(quick=1)
def morphology_ex(draw):
    src = draw.image((U8, *FILTER_TYPES), CHANNELS)
    kernel = draw.choice([element(draw), None, np.ones((9, 11), U8)])
    border = draw.border() | cv2.BORDER_ISOLATED
    options = {"iterations": draw.pick([1, 2]), "borderType": border, "borderValue": border_value(draw, src)}
    return Call("morphologyEx", src, draw.integer(cv2.MORPH_ERODE, cv2.MORPH_BLACKHAT), kernel, **options)


@case(quick=1)
def hit_or_miss(draw):
    src = draw.image((U8,), (1,))
    src.pixels = draw.pick([src.pixels, (src.pixels > 127).astype(U8) * 255])
    kernel = draw.values((3, 3), np.int32, draw.pick([(-1, 1), (-1, 1), (0, 1), (-1, 0), (0, 0)]))
    options = {"borderType": draw.border() | cv2.BORDER_ISOLATED, "borderValue": draw.pick([None, (0.0,) * 4])}
    return Call("morphologyEx", src, cv2.MORPH_HITMISS, kernel, anchor=anchor(draw, (3, 3)), **options)
