import re
from dataclasses import dataclass

import cv2
import numpy as np

from ..draw import F32, U8, U16, Image
from ..harness import EXACT, Call, Tolerance, case

NAMES = [name.removeprefix("COLOR_") for name in dir(cv2) if re.match("COLOR_.*2", name)]
RGB = "L?(BGR|RGB)A?"
ONE_STEP = Tolerance(steps=1, relative=1e-5)


def codes(pattern):
    """One name for each code that has a matching name."""
    found = {getattr(cv2, f"COLOR_{name}"): name for name in reversed(NAMES) if re.fullmatch(pattern, name)}
    return [found[code] for code in sorted(found)]


@dataclass(frozen=True)
class AroundHue:
    """Judges the first channel around a circle."""

    circle: int

    def check(self, got, want):
        turns = np.round((got[..., 0].astype(F32) - want[..., 0]) / self.circle)
        ONE_STEP.check(got[..., 0] - turns * self.circle, want[..., 0])
        ONE_STEP.check(got[..., 1:], want[..., 1:])


def tolerance_of(name, dtype):
    if re.search("2HLS", name) or (dtype == F32 and re.search("2HSV", name)):
        return AroundHue(360 if dtype == F32 else 256 if "FULL" in name else 180)
    if dtype == F32 and re.search("Lab|Luv", name):
        return Tolerance(absolute=5e-4 if re.match("Lab|Luv", name) else 0.05)
    return ONE_STEP if dtype == F32 or re.search("HSV2|HLS|Luv|Bayer|mRGBA", name) else EXACT


def conversion(draw, name, src):
    """The call, sometimes with an alpha channel that the code does not name."""
    count = (
        draw.choice([None, 3, 4]) if re.search(f"2{RGB}(_|$)", name) and not re.search("_EA|_VNG|mRGBA", name) else None
    )
    return Call("cvtColor", src, getattr(cv2, f"COLOR_{name}"), dstCn=count, tolerance=tolerance_of(name, src.dtype))


def colours(draw, dtypes, channels, size=None):
    """Noise with gray, black and saturated pixels among it."""
    image = draw.image(dtypes, channels, size=size)
    white = 1 if image.dtype == F32 else np.iinfo(image.dtype).max
    pixels = draw.values(image.pixels.shape, image.dtype, (0, white))
    coarse = (draw.values(pixels.shape, U8, (0, 2)) / 2 * white).astype(image.dtype)
    is_coarse = draw.rng.random(pixels.shape[:2]) < 0.2
    pixels[is_coarse] = coarse[is_coarse]
    return Image(pixels)


def even_size(draw):
    return tuple(side + side % 2 for side in draw.size)


@case(quick=2)
def to_gray(draw):
    return conversion(draw, draw.choice(codes(f"{RGB}2GRAY")), colours(draw, (U8, U16, F32), (3, 4)))


@case(quick=1)
def channel_orders(draw):
    name = draw.choice(codes(f"({RGB}|GRAY)2{RGB}"))
    return conversion(draw, name, colours(draw, (U8, U16, F32), (1,) if "GRAY" in name else (3, 4, 1)))


@case(quick=1)
def packed_colours(draw):
    name = draw.choice(codes(".*(565|555|mRGBA).*"))
    channels = {"GRAY": (1,), "BGR5": (2,)}.get(name[:4], (4,) if "mRGBA" in name else (3, 4))
    return conversion(draw, name, colours(draw, (U8,), channels))


@case(quick=3)
def colour_spaces(draw):
    name = draw.choice(codes(f"{RGB}2(HSV|HLS|XYZ|YCrCb|YUV|Lab|Luv)(_FULL)?"))
    dtypes = (U8, U16, F32) if re.search("XYZ|YCrCb|YUV", name) else (U8, F32)
    return conversion(draw, name, colours(draw, dtypes, (3, 4)))


@case(quick=2)
def colour_spaces_back(draw):
    name = draw.choice(codes(f"(HSV|HLS|XYZ|YCrCb|YUV|Lab|Luv)2{RGB}(_FULL)?"))
    src = colours(draw, (U8, U16, F32) if re.search("XYZ|YCrCb|YUV", name) else (U8, F32), (3,))
    if src.dtype == F32:
        src = Image(cv2.cvtColor(src.pixels, getattr(cv2, f"COLOR_BGR2{name.split('2')[0]}")))
    return conversion(draw, name, src)


@case(quick=2)
def from_subsampled(draw):
    name, (rows, cols) = draw.choice(codes("YUV2.*_(NV12|NV21|I420|YV12|UYVY|YUY2|YVYU)")), even_size(draw)
    is_420 = re.search("12|21|420", name)
    return conversion(
        draw, name, draw.image((U8,), (1 if is_420 else 2,), size=(rows * 3 // 2 if is_420 else rows, cols))
    )


@case(quick=1)
def to_subsampled(draw):
    name = draw.choice(codes(f"{RGB}2YUV_.*"))
    return conversion(draw, name, colours(draw, (U8,), (3, 4), even_size(draw)))


@case(quick=1)
def two_planes(draw):
    name, (rows, cols) = draw.choice(codes(f"YUV2{RGB}_NV..")), even_size(draw)
    planes = draw.image((U8,), (1,), size=(rows, cols)), draw.image((U8,), (2,), size=(rows // 2, cols // 2))
    return Call("cvtColorTwoPlane", *planes, getattr(cv2, f"COLOR_{name}"))


@case(quick=2)
def bayer(draw):
    name = draw.choice(codes("Bayer.*"))
    size = tuple(side + 2 for side in draw.size)
    return conversion(draw, name, draw.image((U8,) if "VNG" in name else (U8, U16), (1,), size=size))


@case(quick=1)
def demosaicing(draw):
    mosaic = draw.image((U8, U16), (1,), size=tuple(side + 2 for side in draw.size))
    return Call("demosaicing", mosaic, getattr(cv2, f"COLOR_{draw.choice(codes('Bayer..2BGR'))}"), tolerance=ONE_STEP)
