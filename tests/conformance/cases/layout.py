import cv2
import numpy as np

from ..draw import BORDERS, DTYPES, NUMBERS
from ..harness import Call, case
from .arithmetic import saturated

#: Beyond 4 and beyond 8 channels, other kernels take over.
CHANNELS = (3, 1, 4, 2, 5, 11)


def selected(mask, pixels):
    return np.broadcast_to(np.atleast_3d(mask) != 0, np.atleast_3d(pixels).shape).reshape(pixels.shape)


@case(quick=3)
def copy_to(draw):
    src = draw.image(DTYPES, (3, 1, 4, 2, 7))

    def reference(src, mask=None, dst=None):
        return src if mask is None else np.where(selected(mask, src), src, np.zeros_like(src) if dst is None else dst)

    return Call("copyTo", src, mask=draw.mask(src, (1, src.channels)), reference=reference)


@case(quick=2)
def set_to(draw):
    image = draw.image(DTYPES, (3, 1, 4, 2, 7))

    def set_copy(cv, image, value, mask=None):
        return cv.setTo(cv.copyTo(image), value, mask)

    def reference(image, value, mask=None):
        filled = np.broadcast_to(saturated(np.resize(value, np.atleast_3d(image).shape[2]), image.dtype), image.shape)
        return filled if mask is None else np.where(selected(mask, image), filled, image)

    mask = draw.mask(image, (1, image.channels))
    return Call(set_copy, image, draw.scalar(image), mask=mask, outputs=(), reference=reference)


@case(quick=2)
def split(draw):
    return Call("split", draw.image(DTYPES, CHANNELS), outputs=())


def stacked(parts, dst=None):
    """cv2 merges CV_16F only from single channels."""
    return np.dstack(parts)


@case(quick=2)
def merge(draw):
    dtype, counts = draw.choice(DTYPES), draw.choice([(1, 1, 1), (1, 1), (1,) * 4, (3, 1), (2,), (1, 4, 2), (3, 1, 7)])
    return Call("merge", [draw.image((dtype,), (count,)) for count in counts], reference=stacked)


@case(quick=1)
def mix_channels(draw):
    dtype = draw.choice(NUMBERS)
    counts = draw.choice([((4,), (3, 1)), ((3,), (3,)), ((3, 1), (4,)), ((2, 6), (1, 5)), ((1,), (2,))])
    sources, targets = ([draw.image((dtype,), (count,)) for count in side] for side in counts)
    last_source, last_target = (sum(side) - 1 for side in counts)
    pairs = [(draw.integer(-1, last_source), draw.integer(0, last_target)) for _ in range(draw.integer(1, 8))]

    def mix_into_copies(cv, src, dst):
        return cv.mixChannels(src, [cv.copyTo(target, None) for target in dst], sum(pairs, ()))

    return Call(mix_into_copies, sources, targets, outputs=())


@case(quick=1)
def extract_channel(draw):
    src = draw.image(NUMBERS, CHANNELS)
    return Call("extractChannel", src, draw.integer(0, src.channels - 1))


@case(quick=1)
def insert_channel(draw):
    def insert_into_copy(cv, src, dst, coi):
        return cv.insertChannel(src, cv.copyTo(dst, None), coi)

    dst = draw.image(NUMBERS, CHANNELS)
    return Call(insert_into_copy, draw.image((dst.dtype,), (1,)), dst, draw.integer(0, dst.channels - 1), outputs=())


@case(quick=1)
def set_identity(draw):
    def set_copy(cv, image, *value):
        return cv.setIdentity(cv.copyTo(image, None), *value)

    image = draw.image(NUMBERS)
    return Call(set_copy, image, *draw.pick([(), (2.5,), (draw.scalar(image),)]), outputs=())


@case(quick=1)
def flip(draw):
    return Call("flip", draw.image(DTYPES, CHANNELS), draw.choice([1, 0, -1]) * draw.integer(1, 3))


@case(quick=3)
def transpose_and_rotate(draw):
    """NumPy is the reference, since cv2 refuses some sizes of pixel."""
    size = draw.pick([draw.size, draw.size[::-1], (min(draw.size),) * 2])
    src = draw.image(DTYPES, (1, 3, 4, 2, 5, 11), size=size)
    code = draw.pick([None, cv2.ROTATE_90_CLOCKWISE, cv2.ROTATE_90_COUNTERCLOCKWISE])
    if code is None:
        return Call("transpose", src, reference=lambda src, dst=None: src.swapaxes(0, 1))
    return Call("rotate", src, code, reference=lambda src, code, dst=None: np.rot90(src, code - 1))


@case(quick=2)
def copy_make_border(draw):
    """Isolated, since the harness cannot crop a larger result. test_layout.py has the views that read their parents."""
    src = draw.image(DTYPES, (*CHANNELS, 200), size=tuple(min(side, 300) for side in draw.size))
    widths = [draw.pick([0, draw.integer(1, 4), draw.integer(1, 80)]) for _ in range(4)]
    border = draw.pick([cv2.BORDER_CONSTANT, *BORDERS, cv2.BORDER_WRAP]) | cv2.BORDER_ISOLATED
    return Call("copyMakeBorder", src, *widths, border, value=draw.scalar(src))


@case(quick=1)
def repeat(draw):
    return Call("repeat", draw.image(DTYPES, CHANNELS), draw.integer(1, 3), draw.integer(1, 4))


@case(quick=1)
def concat(draw):
    first, axis = draw.image(DTYPES, CHANNELS), draw.integer(0, 1)
    sizes = [
        (draw.integer(1, 40), draw.size[1]) if axis == 0 else (draw.size[0], draw.integer(1, 40)) for _ in range(3)
    ]
    others = [draw.image((first.dtype,), (first.channels,), size=size) for size in sizes[: draw.integer(0, 3)]]
    return Call(["vconcat", "hconcat"][axis], [first, *others])
