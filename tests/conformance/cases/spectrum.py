import cv2
import numpy as np

from ..draw import F32, F64, S16, U8, U16, Image, depth_of
from ..harness import Call, Tolerance, case
from .linear_filters import filter_call, filter_tolerance

TRANSFORMED = Tolerance(relative=1e-5, relative_64f=1e-12)


def signal_size(draw):
    """The drawn size, whose sides mostly have large prime factors, or one made of butterflies."""
    return tuple(draw.pick([side, cv2.getOptimalDFTSize(side)]) for side in draw.size)


def size_of_at_least(draw, least):
    """A simulator gets the drawn size only up to 20."""
    return tuple(max(min(side, 20) if draw.is_small else side, least) for side in draw.size)


def transform_call(function, draw, src, flags):
    flags |= draw.pick([0, cv2.DFT_SCALE]) | draw.pick([0, 0, cv2.DFT_ROWS])
    rows, cols = src.pixels.shape[:2]
    nonzero_rows = draw.pick([0, draw.integer(1, rows + 1)]) if cols > 1 else 0

    def reference(pixels, **kwargs):
        # By rows, OpenCV leaves half of each later row of a real image's complex spectrum as it was.
        result = getattr(cv2, function)(pixels, flags=flags, nonzeroRows=nonzero_rows)
        if flags & cv2.DFT_ROWS and nonzero_rows:
            result[nonzero_rows:] = 0
        return result

    return Call(function, src, flags=flags, nonzeroRows=nonzero_rows, tolerance=TRANSFORMED, reference=reference)


@case(quick=1)
def dft(draw):
    src = Image(draw.values(signal_size(draw) + draw.pick([(), (), (2,)]), draw.choice([F32, F64])))
    return transform_call("dft", draw, src, draw.pick([0, cv2.DFT_COMPLEX_OUTPUT]))


@case(quick=1)
def idft(draw):
    src = Image(draw.values(signal_size(draw) + draw.pick([(), (2,), (2,)]), draw.choice([F32, F64])))
    return transform_call("idft", draw, src, draw.pick([0, cv2.DFT_REAL_OUTPUT]))


@case(quick=1)
def real_rows_of_even_length(draw):
    width = 2 * draw.pick([1, 2, 3, 8, 15, 49] + [360, 1024] * (not draw.is_small))
    src = Image(draw.values((draw.size[0], width), draw.choice([F32, F64])))
    flags = cv2.DFT_ROWS | draw.pick([0, cv2.DFT_SCALE]) | draw.pick([0, cv2.DFT_INVERSE])
    return Call("dft", src, flags=flags, tolerance=TRANSFORMED)


@case(quick=1)
def mul_spectrums(draw):
    first = Image(draw.values(draw.size + draw.pick([(), (), (2,)]), draw.choice([F32, F64])))
    flags, conjugates = draw.pick([0, cv2.DFT_ROWS]), draw.pick([False, True])
    return Call("mulSpectrums", first, draw.like(first), flags, conjB=conjugates, outputs=("c",), tolerance=TRANSFORMED)


@case(quick=1)
def phase_correlate(draw):
    dtype, (rows, cols) = draw.choice([F32, F64]), size_of_at_least(draw, 12)
    canvas = draw.values((rows + 2, cols + 2), dtype)
    first, second = Image(canvas[:rows, :cols].copy()), Image((canvas[1:-1, 2:] + canvas[1:-1, 1:-1] / 2).copy())
    window = draw.pick([None, Image(cv2.createHanningWindow((cols, rows), depth_of(dtype)))])
    tolerance = (Tolerance(absolute=0.01), Tolerance(absolute=0.01), Tolerance(absolute=1e-3))
    return Call("phaseCorrelate", first, second, window=window, outputs=(), tolerance=tolerance)


@case(quick=1)
def create_hanning_window(draw):
    size, dtype = tuple(side + 1 for side in draw.size), draw.choice([F32, F64])
    return Call("createHanningWindow", size, depth_of(dtype), tolerance=Tolerance(relative=1e-5))


def template_call(draw, has_mask):
    """The template is part of the image with noise. Both deviate well, as the normed methods' tolerance asks."""
    image = draw.image((U8, F32), bounds=(0, 255), size=size_of_at_least(draw, 4))
    rows, cols = (draw.pick([draw.integer(4, min(side, 9)), draw.integer(4, side)]) for side in image.pixels.shape[:2])
    part = image.pixels[-rows:, :cols]
    templ = Image((part // 2 + draw.values(part.shape, image.dtype, (0, 127))).astype(image.dtype))
    method, mask = draw.integer(cv2.TM_SQDIFF, cv2.TM_CCOEFF_NORMED), None
    if has_mask:
        dtype = draw.pick([U8, F32])
        mask = Image(draw.values(draw.pick([part.shape, part.shape[:2]]), dtype, (0, 9 if dtype == U8 else 1)))
    energy = float((templ.pixels.astype(F64) ** 2).sum())
    tolerance = Tolerance(absolute=1e-3) if method % 2 else Tolerance(absolute=5e-6 * energy, relative=5e-6)
    images = (image, templ) if has_mask or draw.integer(0, 4) else (templ, image)
    return Call("matchTemplate", *images, method, mask=mask, outputs=("result",), tolerance=tolerance)


@case(quick=1)
def match_template(draw):
    return template_call(draw, has_mask=False)


@case(quick=1)
def match_template_masked(draw):
    return template_call(draw, has_mask=True)


@case(quick=1)
def filter_2d_by_transforms(draw):
    source_type, dtype = draw.choice([(U8, F32), (U8, None), (U16, None), (S16, None), (F32, None), (F64, None)])
    if draw.is_small:
        # The least that takes the transforms, and for a simulator's sake in one round only.
        shape, (rows, cols) = ((32, 32), (40, 40)) if max(draw.size) <= 5 else ((5, 5), (3, 3))
    else:
        shape = tuple(side + draw.pick([32, 300]) for side in draw.size) + draw.pick([(), (), (3,), (5,)])
        rows, cols = draw.integer(40, 70), draw.integer(40, 70)
    src = Image(draw.values(shape, source_type))
    kernel = draw.values((rows, cols), draw.pick([F32, F64]), (-1, 2)) / (rows * cols)
    anchor = draw.pick([(-1, -1), (draw.integer(0, cols - 1), draw.integer(0, rows - 1))])
    options = {"anchor": anchor, "delta": draw.pick([0, 9.5]), "borderType": draw.border()}
    tolerance = filter_tolerance(src, np.abs(kernel).sum() + 0.01)

    def reference(pixels, depth, kernel, anchor, delta, borderType, **_):
        # Where its last block is narrower than the kernel, OpenCV reflects within the block. So the border comes first.
        x, y = (cols // 2, rows // 2) if anchor == (-1, -1) else anchor
        padded = cv2.copyMakeBorder(pixels, y, rows - 1 - y, x, cols - 1 - x, borderType)
        return cv2.filter2D(padded, depth, kernel, anchor=(0, 0), delta=delta)[: pixels.shape[0], : pixels.shape[1]]

    return filter_call("filter2D", src, depth_of(dtype), kernel, tolerance=tolerance, reference=reference, **options)
