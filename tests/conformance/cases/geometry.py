import cv2
import numpy as np

from ..draw import BORDERS, DTYPES, F32, F64, NUMBERS, S16, U8, U16, Image
from ..harness import EXACT, ROUNDED, Call, Tolerance, case

BLENDED = (U8, U8, U16, S16, F32, F64)
CHANNELS = (3, 1, 4, 2, 5)
#: A point within a rounding error of a step's edge may take the next 1/32 step.
NEXT_STEP = Tolerance(steps=1, relative=1e-5, outliers=0.001)


def scaled_size(draw, factors):
    """Arguments of resize: a size or, in some rounds, the factors."""
    rows, cols = (max(round(side * factor), 1) for side, factor in zip(draw.size, factors, strict=True))
    if draw.pick([False, False, True]) and min(np.multiply(draw.size, factors)) > 0.51:
        return {"dsize": (0, 0), "fy": factors[0], "fx": factors[1]}
    return {"dsize": (cols, rows)}


def any_factors(draw):
    return draw.pick([(0.5, 0.5), (2, 2), *[(draw.uniform(0.1, 2.5), draw.uniform(0.1, 2.5))] * 4])


@case(quick=4)
def resize(draw):
    modes = {cv2.INTER_LINEAR: BLENDED, cv2.INTER_CUBIC: BLENDED, cv2.INTER_LANCZOS4: BLENDED}
    modes |= {cv2.INTER_NEAREST: DTYPES, cv2.INTER_NEAREST_EXACT: DTYPES, cv2.INTER_LINEAR_EXACT: NUMBERS}
    mode = draw.choice(list(modes))
    src = draw.image(modes[mode], CHANNELS)
    if mode in (cv2.INTER_LINEAR, cv2.INTER_LANCZOS4):
        is_exact = src.dtype == U8
    else:
        is_exact = mode != cv2.INTER_CUBIC and (mode != cv2.INTER_LINEAR_EXACT or src.dtype.kind != "f")
    size = scaled_size(draw, any_factors(draw))
    reference = resize_as_pairs if mode == cv2.INTER_LINEAR_EXACT and src.dtype not in BLENDED else None
    tolerance = EXACT if is_exact else ROUNDED
    return Call("resize", src, **size, interpolation=mode, tolerance=tolerance, reference=reference)


@case(quick=3)
def resize_area(draw):
    src, step = draw.image(BLENDED, CHANNELS), draw.choice([3.3, 12.7, 2, 1.4, 3, 4, 6.5, 8, 10, 0.6])
    other = draw.pick([step, draw.integer(1, int(step)) if step % 1 == 0 else draw.uniform(step / 2, step)])
    size = scaled_size(draw, (1 / other, 1 / step))
    is_whole = all(side % part == 0 for side, part in zip(draw.size, size["dsize"][::-1], strict=True) if part)
    is_exact = src.dtype == U8 and is_whole and ("fx" not in size or step % 1 == 0)
    judged = {"tolerance": EXACT if is_exact else ROUNDED, "reference": resize_as_pairs if src.channels > 4 else None}
    return Call("resize", src, **size, interpolation=cv2.INTER_AREA, **judged)


def resize_as_pairs(src, dst=None, **arguments):
    """What OpenCV gives for 2 channels. It refuses AREA for over 4, and halving 8S or 32S exactly for any but 2."""
    return cv2.merge([cv2.resize(np.dstack([plane, plane]), **arguments)[..., 0] for plane in cv2.split(src)])


def sampled(draw):
    """An image, an interpolation, the border's arguments and the tolerance."""
    mode = draw.choice([cv2.INTER_LINEAR, cv2.INTER_NEAREST, cv2.INTER_CUBIC, cv2.INTER_LANCZOS4, cv2.INTER_AREA])
    is_wide = mode in (cv2.INTER_CUBIC, cv2.INTER_LANCZOS4)
    src = draw.image(NUMBERS if mode == cv2.INTER_NEAREST else BLENDED, CHANNELS[: 4 if is_wide else 5])
    value = tuple(draw.uniform(-50, 300) for _ in range(4))
    border = {"borderMode": draw.pick((*BORDERS, cv2.BORDER_WRAP, cv2.BORDER_CONSTANT)), "borderValue": value}
    return src, mode, border, EXACT if mode == cv2.INTER_NEAREST or (src.dtype == U8 and not is_wide) else ROUNDED


def any_affine(draw):
    rows, cols = draw.size
    turn = cv2.getRotationMatrix2D((cols / 2, rows / 2), draw.pick([0, 90, draw.uniform(-180, 180), 3]), 1)
    noise = draw.values((2, 3), F64, (-0.3, 0.3)) * (1, 1, 20)
    return turn + draw.pick([noise, noise / 30, np.round(noise * 4) / 4 * (0, 0, 1)])


def other_size(draw):
    return draw.pick([(0, 0), tuple(side + draw.integer(0, 9) for side in draw.size[::-1])])


@case(quick=3)
def warp_affine(draw):
    src, mode, border, tolerance = sampled(draw)
    flags, matrix = mode | draw.pick([0, cv2.WARP_INVERSE_MAP]), any_affine(draw).astype(draw.pick([F32, F64]))
    return Call("warpAffine", src, matrix, other_size(draw), flags=flags, **border, tolerance=tolerance)


@case(quick=2)
def warp_perspective(draw):
    src, mode, border, _ = sampled(draw)
    last_row = draw.values(3, F64, (-0.4, 0.4)) / (*draw.size[::-1], 2) + (0, 0, 1)
    # An exact half-pixel shift would put a whole column on a tie, which OpenCV's rounding errors decide.
    off_ties = np.array([[0, 0, 0.00317], [0, 0, 0.00719]])
    matrix = np.vstack([any_affine(draw) + off_ties, last_row]) * draw.pick([1, -3e5, 1e-7])
    flags = mode | draw.pick([0, cv2.WARP_INVERSE_MAP])
    # Beside a horizon, points lie too far out for a repeating border to mean anything.
    if border["borderMode"] not in (cv2.BORDER_CONSTANT, cv2.BORDER_REPLICATE):
        matrix[2, :2] /= 8 * max(draw.size) / min(draw.size)
    return Call("warpPerspective", src, matrix, other_size(draw), flags=flags, **border, tolerance=NEXT_STEP)


def any_maps(draw, is_relative=False):
    """One of the kinds of map, wandering past every edge of an image of the draw's size."""
    rows, cols = draw.size
    points = draw.values((rows, cols, 2), F32, draw.pick([(-0.9, 0.9), (-12, 12)]))
    points += 0 if is_relative else np.indices((rows, cols))[::-1].transpose(1, 2, 0)
    kind = draw.choice(["planes", "fixed", "pairs"])
    if kind == "pairs":
        return Image(points), None
    maps = cv2.split(points) if kind == "planes" else cv2.convertMaps(points, None, cv2.CV_16SC2)
    return tuple(map(Image, maps))


@case(quick=3)
def remap(draw):
    src, mode, border, tolerance = sampled(draw)
    is_relative = draw.pick([False, False, True])
    flags = mode | cv2.WARP_RELATIVE_MAP * is_relative
    return Call("remap", src, *any_maps(draw, is_relative), flags, **border, tolerance=tolerance)


def without_empty(function):
    """cv2 gives None for a second map that does not exist; on the device it is an empty matrix."""

    def call(module, *args, **kwargs):
        first, second = getattr(module, function)(*args, **kwargs)
        return (first,) if second is None or (module is not cv2 and not np.size(as_array(second))) else (first, second)

    call.__name__ = function
    return call


def as_array(matrix):
    pixels = matrix if isinstance(matrix, np.ndarray) else matrix.get()
    return np.zeros(0) if pixels is None else pixels


@case(quick=1)
def convert_maps(draw):
    first, second = any_maps(draw)
    is_float = first.dtype == F32
    kind = draw.choice([cv2.CV_16SC2] if is_float else [cv2.CV_32FC1, cv2.CV_32FC2])
    is_nearest = is_float and draw.choice([False, True])
    outputs = () if is_nearest or kind == cv2.CV_32FC2 else ("dstmap1", "dstmap2")
    return Call(without_empty("convertMaps"), first, second, kind, nninterpolation=is_nearest, outputs=outputs)


def any_lens(draw):
    """A camera matrix, distortion coefficients and a new camera matrix."""
    rows, cols = draw.size

    def camera():
        focal = max(rows, cols) * draw.values(2, F64, (0.7, 1.2))
        return np.array([[focal[0], 0, cols * draw.uniform(0.4, 0.6)], [0, focal[1], rows * 0.47], [0, 0, 1]])

    sizes = np.array([0.3, 0.1, 0.01, 0.01, 0.05, 0.1, 0.05, 0.02, *[0.01] * 6])[: draw.pick([4, 5, 8, 12, 14])]
    return camera(), draw.values(sizes.shape, F64, (-1, 1)) * sizes, draw.pick([None, camera()])


@case(quick=1)
def init_undistort_rectify_map(draw):
    kind, (camera, distortion, new_camera) = draw.choice([cv2.CV_32FC1, cv2.CV_16SC2, cv2.CV_32FC2]), any_lens(draw)
    turn = draw.pick([None, cv2.Rodrigues(draw.values(3, F64, (-0.1, 0.1)))[0]])
    tolerance = Tolerance(outliers=0.001) if kind == cv2.CV_16SC2 else Tolerance(absolute=1e-3)
    outputs = () if kind == cv2.CV_32FC2 else ("map1", "map2")
    arguments = camera, distortion, turn, new_camera, draw.size[::-1], kind
    return Call(without_empty("initUndistortRectifyMap"), *arguments, outputs=outputs, tolerance=tolerance)


@case(quick=1)
def undistort(draw):
    camera, distortion, new_camera = any_lens(draw)
    src = draw.image(BLENDED, CHANNELS)
    return Call("undistort", src, camera, distortion, newCameraMatrix=new_camera, tolerance=NEXT_STEP)


def polar_call(draw, name, mode, *, size=(), scale=None):
    flags = draw.choice([cv2.INTER_LINEAR, cv2.INTER_NEAREST, cv2.INTER_CUBIC])
    # OpenCV's cubic takes at most four channels.
    src, (rows, cols) = draw.image(BLENDED, (1, 3, 4, 2) if flags == cv2.INTER_CUBIC else CHANNELS), draw.size
    flags |= cv2.WARP_FILL_OUTLIERS | mode | draw.pick([0, cv2.WARP_INVERSE_MAP])
    centre, radius = (draw.uniform(-2, cols), draw.uniform(-2, rows)), draw.uniform(2, 20 if draw.is_small else 90)
    # The way back rounds a logarithm and an angle as floats.
    tolerance = Tolerance(steps=1, relative=1e-5, outliers=0.01) if flags & cv2.WARP_INVERSE_MAP else NEXT_STEP
    return Call(name, src, *size, centre, scale or radius, flags, tolerance=tolerance)


@case(quick=1)
def warp_polar(draw):
    size = draw.pick([other_size(draw), (0, 0), (draw.integer(1, 20), 0)])
    return polar_call(draw, "warpPolar", draw.pick([0, cv2.WARP_POLAR_LOG]), size=[size])


@case(quick=1)
def linear_polar(draw):
    return polar_call(draw, "linearPolar", draw.pick([0, cv2.WARP_POLAR_LOG]))


@case(quick=1)
def log_polar(draw):
    return polar_call(draw, "logPolar", 0, scale=draw.size[1] / draw.pick([2, 5, 50]))
