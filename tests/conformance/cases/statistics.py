import cv2
import numpy as np

from ..draw import F32, F64, NUMBERS, S16, S32, U8, U16, Image, depth_of
from ..harness import EXACT, ROUNDED, Call, Tolerance, case

#: OpenCV's own sums, differences and magnitudes of CV_32S overflow past this.
NO_OVERFLOW = (-(2**29), 2**29)


def sum_tolerance(image, terms=None):
    """Integer sums are exact. A float sum that cancels is judged on its terms."""
    if image.dtype.kind != "f" and terms is None:
        return EXACT
    relative = 1e-5 if image.dtype.kind == "f" else 1e-6
    return Tolerance(relative=relative, absolute=relative * np.linalg.norm(image.pixels if terms is None else terms))


def precise(image):
    return Tolerance(relative=1e-5 if image.dtype.kind == "f" else 1e-6, absolute=1e-9)


def operand(draw, dtypes=NUMBERS, channels=(1, 3, 4, 2, 6)):
    image = draw.image(dtypes, channels)
    return draw.like(image, bounds=NO_OVERFLOW) if image.dtype == S32 else image


def sparse(draw, dtypes=NUMBERS):
    image = draw.image(dtypes, (1,))
    image.pixels[draw.rng.random(image.pixels.shape) < draw.pick([0.1, 0.5, 0.99, 1])] = 0
    return image


@case(quick=2)
def sum_elems(draw):
    src = operand(draw, channels=(3, 1, 4, 2))
    return Call("sumElems", src, outputs=(), tolerance=sum_tolerance(src))


@case(quick=2)
def mean(draw):
    src = operand(draw, channels=(1, 3, 4, 2))
    tolerance = sum_tolerance(src, src.pixels / src.pixels.size)
    return Call("mean", src, mask=draw.mask(src), outputs=(), tolerance=tolerance)


@case(quick=2)
def mean_std_dev(draw):
    src = operand(draw, channels=(1, 3, 4, 2, 5))
    tolerance = sum_tolerance(src, src.pixels / src.pixels.size)
    return Call("meanStdDev", src, mask=draw.mask(src), outputs=("mean", "stddev"), tolerance=tolerance)


@case(quick=1)
def count_non_zero(draw):
    return Call(draw.pick(["countNonZero", "hasNonZero"]), sparse(draw), outputs=())


@case(quick=1)
def find_non_zero(draw):
    src = sparse(draw)
    src.pixels[draw.integer(0, src.pixels.shape[0] - 1), -1] = 1
    return Call("findNonZero", src, outputs=("idx",))


@case(quick=3)
def min_max_loc(draw):
    src = draw.image((F32, *NUMBERS), (1,), draw.pick([None, (-3, 3), (0, 0), (127, 127)]))
    if src.dtype.kind == "f":
        src.pixels[:] = np.round(src.pixels) if draw.pick([False, True]) else src.pixels
    return Call("minMaxLoc", src, mask=draw.mask(src), outputs=())


@case(quick=4)
def norm(draw):
    kind = draw.choice([cv2.NORM_L2, cv2.NORM_L1, cv2.NORM_INF, cv2.NORM_L2SQR, cv2.NORM_HAMMING, cv2.NORM_HAMMING2])
    src = operand(draw, (U8,), (1,)) if kind >= cv2.NORM_HAMMING else operand(draw)
    others = [draw.like(src, bounds=NO_OVERFLOW if src.dtype == S32 else None)] * draw.choice([0, 1, 1])
    kind |= draw.choice([0, cv2.NORM_RELATIVE]) if others else 0
    is_exact = src.dtype.kind != "f" and kind in (cv2.NORM_L1, cv2.NORM_INF, cv2.NORM_HAMMING, cv2.NORM_HAMMING2)
    tolerance = EXACT if is_exact else precise(src)
    mask = draw.mask(src)
    if mask and kind & cv2.NORM_TYPE_MASK >= cv2.NORM_HAMMING:
        # Here alone, OpenCV takes a mask's bits one by one.
        mask.pixels[mask.pixels != 0] = 255
    return Call("norm", src, *others, kind, mask=mask, outputs=(), tolerance=tolerance)


@case(quick=1)
def psnr(draw):
    src = draw.image((U8, U16, F32, F64))
    return Call("PSNR", src, draw.like(src), draw.pick([255, 1, 65535]), outputs=(), tolerance=Tolerance(absolute=1e-4))


@case(quick=1)
def dot(draw):
    first = draw.image(NUMBERS)
    second = draw.like(first)
    products = first.pixels.astype(F64) * second.pixels

    def reference(*_):
        return products.sum()

    return Call("dot", first, second, outputs=(), reference=reference, tolerance=sum_tolerance(first, products))


@case(quick=2)
def normalize(draw):
    kind = draw.choice([cv2.NORM_MINMAX, cv2.NORM_L2, cv2.NORM_L1, cv2.NORM_INF])
    src = operand(draw, (F32, *NUMBERS))
    mask = draw.mask(src) if src.channels == 1 or kind != cv2.NORM_MINMAX else None
    alpha, beta = draw.pick([(0, 255), (200, -20.5), (draw.uniform(1, 3000), 0)])
    options = {"alpha": alpha, "beta": beta, "norm_type": kind, "dtype": depth_of(draw.choice([U8, None, *NUMBERS]))}

    def normalized(cv, src, dst=None, **options):
        return cv.normalize(src, dst, **options)

    return Call(normalized, src, mask=mask, **options, tolerance=ROUNDED)


@case(quick=4)
def reduce(draw):
    kind = draw.choice([cv2.REDUCE_SUM, cv2.REDUCE_AVG, cv2.REDUCE_MAX, cv2.REDUCE_MIN, cv2.REDUCE_SUM2])
    src, dim = draw.image((U8, U16, S16, F32, F64), (1, 3, 4, 2, 5)), draw.variant % 2
    if kind in (cv2.REDUCE_MAX, cv2.REDUCE_MIN):
        return Call("reduce", src, dim, kind)
    of_bytes = (U8, S16, S32, F32) if kind == cv2.REDUCE_AVG else (S32, F32, F64)
    dtype = draw.choice({U8: of_bytes, F64: (F64,)}.get(src.dtype, (F32, F64)))
    terms = np.abs(src.pixels.astype(F64)).max() ** (2 if kind == cv2.REDUCE_SUM2 else 1)
    tolerance = Tolerance(steps=kind == cv2.REDUCE_AVG, relative=1e-5, absolute=1e-5 * terms)

    def squares(src, *_, **__):
        return np.square(src, dtype=F64).sum(dim, keepdims=True).astype(dtype)

    # OpenCV adds the squares of 16 bits in 32, which overflow.
    reference = squares if kind == cv2.REDUCE_SUM2 and src.dtype.itemsize == 2 else None
    return Call("reduce", src, dim, kind, dtype=depth_of(dtype), reference=reference, tolerance=tolerance)


def moment_tolerances(want, relative):
    """For the moments in order of name: a central moment is judged on its raw one, and so is a normalised one."""

    def tolerance(name):
        order = int(name[-2]) + int(name[-1])
        scale = abs(want["m00"]) ** (1 + order / 2) if name.startswith("nu") and want["m00"] else 1
        # A raw moment can be 0 where its central one is not.
        return Tolerance(absolute=relative * (abs(want["m" + name[-2:]]) / scale or abs(want[name])))

    return tuple(map(tolerance, sorted(want)))


@case(quick=2)
def moments(draw):
    is_binary = draw.choice([False, False, True])
    src = sparse(draw, NUMBERS if is_binary else (U8, U16, S16, F32, F64))
    src = Image(np.abs(src.pixels // 2 if src.dtype == S16 else src.pixels))
    if src.pixels.shape[1] == 2:
        src = Image(src.pixels[:, :1].copy())
    tolerance = moment_tolerances(cv2.moments(src.pixels, is_binary), precise(src).relative)
    return Call("moments", src, is_binary, outputs=(), tolerance=tolerance)


@case(quick=1)
def polygon_moments(draw):
    count = draw.pick([1, 2, 3, draw.integer(4, 900)])
    angles = np.sort(draw.values(count, F64, (0, 2 * np.pi)))[:: draw.pick([1, -1])]
    corners = 500 + draw.values((count, 1), F64, (100, 400)) * np.column_stack([np.cos(angles), np.sin(angles)])
    src = Image(corners.astype(draw.choice([S32, F32])).reshape(draw.pick([(-1, 2), (-1, 1, 2), (1, -1, 2)])))
    return Call("moments", src, outputs=(), tolerance=moment_tolerances(cv2.moments(src.pixels), 1e-6))
