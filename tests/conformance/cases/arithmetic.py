import cv2
import numpy as np

from ..draw import DTYPES, F16, F32, F64, NUMBERS, S8, S16, S32, U8, U16, Image, depth_of
from ..harness import ARITHMETIC, EXACT, ROUNDED, Call, Tolerance, case

CHANNELS = (3, 1, 4, 2, 5)
FORMS = ("same", "mixed", "scalar", "scalar first")
OF_ONE_TYPE = ("same", "scalar", "scalar first")


def takes_scalar(image):
    """cv2 takes a small matrix for a scalar, and has no scalars beyond 4 channels."""
    return image.channels <= 4 and image.pixels.size > 16


def operands(draw, forms, dtypes=NUMBERS, bounds=None):
    """The first matrix, both operands in order, and an output depth that suits them."""
    first, form = draw.image(dtypes, CHANNELS, bounds), draw.choice(forms)
    second, scalar = draw.like(first, draw.choice(NUMBERS) if form == "mixed" else None, bounds), draw.scalar(first)
    if form.startswith("scalar") and takes_scalar(first):
        second = scalar
    dtype = draw.choice(NUMBERS if form == "mixed" else (None, None, None, *NUMBERS))
    return first, (second, first) if form == "scalar first" else (first, second), dtype


@case(quick=5)
def add_and_subtract(draw):
    name, (first, pair, dtype) = draw.choice(["add", "subtract"]), operands(draw, FORMS)
    return Call(name, *pair, mask=draw.mask(first), dtype=depth_of(dtype), tolerance=ARITHMETIC)


@case(quick=2)
def absdiff(draw):
    return Call("absdiff", *operands(draw, OF_ONE_TYPE)[1], tolerance=ARITHMETIC)


@case(quick=3)
def multiply(draw):
    """Products stay within 32 bits, beyond which OpenCV does not saturate."""
    _, pair, dtype = operands(draw, FORMS, bounds=draw.pick([(-20, 20), (-1500, 1500)]))
    scale = draw.pick([1, 1, 3, draw.uniform(-1, 1)])
    is_whole = scale in (1, 3) and all(isinstance(part, Image) and part.dtype.kind != "f" for part in pair)
    return Call("multiply", *pair, scale=scale, dtype=depth_of(dtype), tolerance=ARITHMETIC if is_whole else ROUNDED)


@case(quick=3)
def divide(draw):
    first, pair, dtype = operands(draw, FORMS, bounds=draw.pick([(-20, 20), (-1500, 1500)]))
    if isinstance(pair[1], Image):
        pair[1].pixels[np.abs(pair[1].pixels) < 1] = 0

    def reference(src1, src2, dst=None, **kwargs):
        """OpenCV gives the least integer for x / 0 where it converts its operands first."""
        quotient = cv2.divide(src1, src2, **kwargs)
        divisor = np.resize(src2[: first.channels], quotient.shape) if isinstance(src2, tuple) else src2
        return quotient if quotient.dtype.kind == "f" else np.where(divisor == 0, 0, quotient)

    scale = draw.pick([1, draw.uniform(-100, 100)])
    return Call("divide", *pair, scale=scale, dtype=depth_of(dtype), tolerance=ROUNDED, reference=reference)


@case(quick=2)
def add_weighted(draw):
    _, (first, second), dtype = operands(draw, FORMS[:3], bounds=(-65535, 65535))
    alpha, beta, gamma = draw.uniform(-1, 1), draw.uniform(-1, 1), draw.uniform(-50, 50)
    return Call("addWeighted", first, alpha, second, beta, gamma, dtype=depth_of(dtype), tolerance=ROUNDED)


@case(quick=1)
def scale_add(draw):
    first, alpha = draw.image(NUMBERS, CHANNELS, (-(2**28), 2**28)), draw.pick([-3, draw.uniform(-2, 2)])
    return Call("scaleAdd", first, alpha, draw.like(first, bounds=(-(2**28), 2**28)), tolerance=ROUNDED)


@case(quick=2)
def min_and_max(draw):
    return Call(draw.choice(["min", "max"]), *operands(draw, OF_ONE_TYPE)[1])


class SameBits:
    def check(self, got, want):
        np.testing.assert_array_equal(got.view(U8), want.view(U8))


@case(quick=3)
def bitwise(draw):
    name, (first, pair, _) = draw.choice(["and", "or", "xor", "not"]), operands(draw, OF_ONE_TYPE, DTYPES)
    return Call(f"bitwise_{name}", *([first] if name == "not" else pair), mask=draw.mask(first), tolerance=SameBits())


@case(quick=3)
def compare(draw):
    _, pair, _ = operands(draw, OF_ONE_TYPE, bounds=draw.pick([None, (-3, 3)]))
    number = draw.pick([draw.integer(-3, 3), draw.uniform(-3, 3), draw.uniform(-7e4, 7e4), 255, -128])
    pair = [part if isinstance(part, Image) else float(number) for part in pair]
    return Call("compare", *pair, draw.pick(draw.choice([(1, 3), (2, 4), (0,), (5,)])))


@case(quick=2)
def in_range(draw):
    src, has_scalars = draw.image(NUMBERS, (*CHANNELS, 11), (-300, 300)), draw.choice([True, False])
    if has_scalars and takes_scalar(src):
        return Call("inRange", src, draw.scalar(src, (-400, 60)), draw.scalar(src, (-20, 400)))
    return Call("inRange", src, draw.like(src, bounds=(-400, 20)), draw.like(src, bounds=(100, 400)))


def saturated(values, dtype):
    if dtype.kind == "f":
        with np.errstate(over="ignore"):
            return values.astype(F32).astype(dtype) if dtype == F16 else values.astype(dtype)
    return np.clip(np.rint(values.astype(F64)), np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)


@case(quick=4)
def convert_to(draw):
    """cv2 has no convertTo, so the reference is its definition."""
    src, dtype, is_scaled = draw.image(DTYPES), draw.choice((F32, *DTYPES)), draw.choice([True, False])
    alpha, beta = (draw.uniform(-1, 1), draw.uniform(-50, 50)) if is_scaled else (1, 0)
    if is_scaled and (dtype == F16 or S32 in (src.dtype, dtype)):
        # Within the 24 bits of the float arithmetic, and the range of a half.
        src = draw.like(src, bounds=(-60000, 60000))

    def reference(src, rtype, alpha, beta, dst=None):
        return saturated(src.astype(F64) * alpha + beta, dtype)

    tolerance = EXACT if not is_scaled else Tolerance(relative=2**-10) if dtype == F16 else ROUNDED
    return Call("convertTo", src, depth_of(dtype), alpha=alpha, beta=beta, reference=reference, tolerance=tolerance)


@case(quick=1)
def convert_scale_abs(draw):
    src = draw.image(NUMBERS, CHANNELS, (-3000, 3000))
    return Call("convertScaleAbs", src, alpha=draw.uniform(-2, 2), beta=draw.uniform(-90, 90), tolerance=ROUNDED)


@case(quick=2)
def lut(draw):
    src = draw.image((U8, U8, S8, S8, U16, S16), (*CHANNELS, 11))
    side = 16**src.dtype.itemsize
    return Call("LUT", src, draw.image(DTYPES, (1, src.channels), size=(side, side)))


@case(quick=2)
def transform(draw):
    src, rows = draw.image(NUMBERS, (*CHANNELS, 11)), draw.choice([3, 1, 2, 4, 6])
    matrix = draw.values((rows, src.channels + draw.integer(0, 1)), draw.pick([F32, F64]), (-1, 1))
    if src.dtype == S32:
        src = draw.like(src, bounds=(-(2**27), 2**27))
    return Call("transform", src, matrix, tolerance=ROUNDED)


@case(quick=1)
def blend_linear(draw):
    first = draw.image((U8, F32), (*CHANNELS, 11))
    weights = [draw.image((F32,), (1,), (0, 1)) for _ in range(2)]
    return Call("blendLinear", first, draw.like(first), *weights, tolerance=ROUNDED)


@case(quick=3)
def accumulate(draw):
    name, src = (
        draw.choice(["accumulateWeighted", "accumulate", "accumulateSquare", "accumulateProduct"]),
        draw.image((U8, U16, F32, F64), CHANNELS),
    )
    total = draw.like(src, F64 if src.dtype == F64 else draw.choice((F32, F64)))
    sources = [src, draw.like(src)] if name.endswith("Product") else [src]
    alpha = [draw.uniform(0, 1)] if name.endswith("Weighted") else []

    def into_copy(cv, sources, total, mask=None):
        return getattr(cv, name)(*sources, cv.copyTo(total, None), *alpha, mask=mask)

    return Call(into_copy, sources, total, mask=draw.mask(src), outputs=(), tolerance=ROUNDED)


@case(quick=1)
def convert_fp16(draw):
    src = draw.image((F32,), CHANNELS)
    return Call("convertFp16", Image(src.pixels.astype(F16).view(S16)) if draw.pick([False, True]) else src)
