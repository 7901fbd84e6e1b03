import numpy as np

from ..draw import DTYPES, F16, F32, F64, NUMBERS, S32, depth_of
from ..harness import ARITHMETIC, EXACT, ROUNDED, Call, Tolerance, case


@case(quick=8)
def add(draw):
    first, form = draw.image(NUMBERS, (3, 1, 4, 2, 5)), draw.choice(["same", "mixed", "scalar", "scalar first"])
    second = draw.like(first, draw.choice(NUMBERS) if form == "mixed" else None)
    dtype = draw.choice(NUMBERS if form == "mixed" else (None, None, *NUMBERS))
    # cv2 takes a small matrix for a scalar, and has no scalars beyond 4 channels.
    if form.startswith("scalar") and first.channels <= 4 and first.pixels.size > 16:
        second = draw.scalar(first)
    operands = (second, first) if form == "scalar first" else (first, second)
    return Call("add", *operands, mask=draw.mask(first), dtype=depth_of(dtype), tolerance=ARITHMETIC)


def selected(mask, pixels):
    return np.broadcast_to(np.atleast_3d(mask) != 0, np.atleast_3d(pixels).shape).reshape(pixels.shape)


@case(quick=5)
def copy_to(draw):
    src = draw.image(DTYPES, (3, 1, 4, 2, 7))

    def reference(src, mask=None, dst=None):
        return src if mask is None else np.where(selected(mask, src), src, np.zeros_like(src) if dst is None else dst)

    return Call("copyTo", src, mask=draw.mask(src, (1, src.channels)), reference=reference)


def saturated(values, dtype):
    if dtype.kind == "f":
        with np.errstate(over="ignore"):
            return values.astype(F32).astype(dtype) if dtype == F16 else values.astype(dtype)
    return np.clip(np.rint(values.astype(F64)), np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)


@case(quick=4)
def set_to(draw):
    image = draw.image(DTYPES, (3, 1, 4, 2, 7))

    def set_copy(cv, image, value, mask=None):
        return cv.setTo(cv.copyTo(image), value, mask)

    def reference(image, value, mask=None):
        filled = np.broadcast_to(saturated(np.resize(value, np.atleast_3d(image).shape[2]), image.dtype), image.shape)
        return filled if mask is None else np.where(selected(mask, image), filled, image)

    mask = draw.mask(image, (1, image.channels))
    return Call(set_copy, image, draw.scalar(image), mask=mask, outputs=(), reference=reference)


@case(quick=8)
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
