import cv2
import numpy as np

from ..draw import BORDERS, F32, F64, S16, U8, U16, depth_of
from ..harness import EXACT, Call, Tolerance, case

FILTER_TYPES = (U8, U16, S16, F32, F64)


def filter_tolerance(src, gain):
    """1 in integers; in floats, 1e-5 of the greatest input times the sum of the taps' magnitudes."""
    return Tolerance(steps=1, absolute=1e-5 * gain * float(np.abs(src.pixels.astype(F64)).max()))


def filter_call(function, src, *args, borderType, **kwargs):
    return Call(
        function, src, *args, borderType=borderType, reads_parent=not borderType & cv2.BORDER_ISOLATED, **kwargs
    )


@case(quick=8)
def gaussian_blur(draw):
    src = draw.image((U8, *FILTER_TYPES), (1, 3, 4, 2, 5))
    size = draw.choice(
        [(5, 5), (3, 3), (7, 7), (15, 15), (9, 3), (1, 11), (31, 31), (45, 33), (1, 1), (0, 0), (101, 3), (401, 5)]
    )
    sigmas = (1.3, 0) if size == (0, 0) else draw.pick([(0, 0), (draw.uniform(0.3, 6), draw.pick([0, 2.2]))])
    is_fixed_point = src.dtype in (U8, U16)
    border = draw.border((*BORDERS, cv2.BORDER_WRAP) if is_fixed_point else BORDERS)
    tolerance = EXACT if is_fixed_point else filter_tolerance(src, 1)
    return filter_call("GaussianBlur", src, size, sigmas[0], sigmaY=sigmas[1], borderType=border, tolerance=tolerance)


@case(quick=8)
def sobel(draw):
    pairs = [
        (U8, S16),
        (U8, None),
        (U8, F32),
        (U8, F64),
        (U16, None),
        (U16, F32),
        (S16, None),
        (S16, F32),
        (F32, None),
        (F64, None),
    ]
    source_type, dtype = draw.choice(pairs)
    src, ksize = draw.image((source_type,), (1, 3, 4, 2, 5)), draw.choice([3, 5, 7, 1, -1, 3, 11])
    orders = [(1, 0), (0, 1)] if ksize == -1 else [(1, 0), (0, 1), (1, 1), (2, 0), (1, 2), (2, 2)]
    if ksize > 5 and source_type != U8:
        # OpenCV's float sums of larger values round, and cancel to errors of many steps.
        src = draw.like(src, bounds=(-15, 15))
    dx, dy = draw.choice(orders)
    is_scaled = ksize != 11 and draw.pick([False, True])
    scale, delta = (draw.uniform(-2, 2), draw.uniform(-9, 9)) if is_scaled else (1, draw.pick([0, 100]))
    gain = max(32, 4 ** (ksize - 1)) * abs(scale)
    is_exact = not is_scaled and (dtype or source_type).kind != "f"
    tolerance = EXACT if is_exact else filter_tolerance(src, gain)
    options = {"ksize": ksize, "scale": scale, "delta": delta, "borderType": draw.border(), "tolerance": tolerance}
    return filter_call("Sobel", src, depth_of(dtype), dx, dy, **options)
