"""Powers, logarithms and angles."""

from dataclasses import dataclass

import numpy as np

from ..draw import F32, F64, NUMBERS
from ..harness import Call, Tolerance, case

REALS = (F32, F64)
CLOSE = Tolerance(relative=1e-5)


@dataclass(frozen=True)
class AroundCircle:
    """Within 0.02 degrees."""

    in_degrees: bool

    def check(self, got, want):
        apart = np.abs(got.astype(F64) - want) * (1 if self.in_degrees else 180 / np.pi)
        np.testing.assert_array_less(np.minimum(apart, 360 - apart), 0.02)


@case(quick=3)
def exp_log_sqrt(draw):
    name = ("exp", "log", "sqrt")[draw.variant % 3]
    bounds = draw.pick([(-3, 3), (-80, 80)] if name == "exp" else [(-3, 3), (0, 1e-20), (0, 1e30)])
    return Call(name, draw.image(REALS, bounds=bounds), tolerance=CLOSE)


@case(quick=1)
def real_power(draw):
    power = draw.choice([draw.uniform(-4, 4), draw.uniform(-4, 4), 0.5, -0.5])
    src = draw.image(REALS)
    # For this power, OpenCV turns 0 into NaN or an infinity, by its place in the row.
    src.pixels[np.abs(src.pixels) < 20] = 1 if power == -0.5 else 0
    return Call("pow", src, power, tolerance=CLOSE)


@case(quick=2)
def whole_power(draw):
    src, powers = draw.image(NUMBERS, bounds=(-9, 9)), draw.choice([(0, 3), (4, 31), (32, 38), (-3, -1), (-9, -4)])
    return Call("pow", src, draw.integer(*powers), tolerance=CLOSE)


@case(quick=2)
def cart_to_polar(draw):
    x, in_degrees = draw.image(REALS), draw.pick([False, True])
    y, angles = draw.like(x), AroundCircle(in_degrees)
    for image in (x, y):
        image.pixels[np.abs(image.pixels) < 30] = 0
    calls = [
        Call("cartToPolar", x, y, angleInDegrees=in_degrees, outputs=("magnitude", "angle"), tolerance=(CLOSE, angles)),
        Call("phase", x, y, angleInDegrees=in_degrees, outputs=("angle",), tolerance=angles),
        Call("magnitude", x, y, outputs=("magnitude",), tolerance=CLOSE),
    ]
    return draw.choice(calls)


@case(quick=1)
def polar_to_cart(draw):
    in_degrees = draw.pick([False, True])
    angle = draw.image(REALS, bounds=(-720, 720) if in_degrees else (-13, 13))
    lengths = draw.choice([draw.like(angle), None])
    # An error in the angle counts against the vector's length, however short one of its sides is.
    tolerance = Tolerance(absolute=1e-5 * (np.abs(lengths.pixels).max() if lengths else 1))
    return Call("polarToCart", lengths, angle, angleInDegrees=in_degrees, outputs=("x", "y"), tolerance=tolerance)


@case(quick=1)
def patch_nans(draw):
    def patch_copy(cv, image, value):
        return cv.patchNaNs(cv.copyTo(image, None), value)

    image = draw.image((F32,))
    image.pixels[image.pixels > 100], image.pixels[image.pixels < -250] = np.nan, -np.inf
    return Call(patch_copy, image, draw.uniform(-9, 9), outputs=())
