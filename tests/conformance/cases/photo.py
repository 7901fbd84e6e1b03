import cv2
import numpy as np

from ..draw import U8, U16, Image
from ..harness import Call, case


def noisy(draw, channels, dtype=U8):
    """Smooth shapes under noise, so that weights of all sizes occur."""
    draw.size = tuple(map(min, draw.size, (2, 17) if draw.is_small else (50, 300)))
    shapes = draw.scene(channels).pixels // 3
    gain = np.iinfo(dtype).max // 255
    return Image(shapes.astype(dtype) * gain + draw.values(shapes.shape, dtype, (0, draw.pick([9, 170]) * gain)))


def windows(draw):
    if draw.is_small:
        return {"templateWindowSize": 3, "searchWindowSize": 3}
    template, search = draw.pick([(7, 21), (7, 21), (draw.integer(0, 41), draw.integer(0, 15)), (3, 35)])
    return {"templateWindowSize": template, "searchWindowSize": search}


def strength(draw):
    return draw.pick([3.0, 10.0, 0.0, draw.uniform(1, 60), draw.uniform(1, 60), 1000.0])


@case(quick=1)
def fast_nl_means_denoising(draw):
    return Call("fastNlMeansDenoising", noisy(draw, (1, 2, 3, 4)), h=strength(draw), **windows(draw), reads_parent=True)


@case(quick=2)
def fast_nl_means_denoising_by_channel(draw):
    norm, dtype = draw.choice([(cv2.NORM_L1, U16), (cv2.NORM_L1, U8), (cv2.NORM_L2, U8)])
    image = noisy(draw, (2, 1, 3, 4), dtype)
    h = [strength(draw) * (257 if dtype == U16 else 1) for _ in range(draw.choice([image.channels, 1]))]
    return Call("fastNlMeansDenoising", image, h, **windows(draw), normType=norm, reads_parent=True)


@case(quick=1)
def fast_nl_means_denoising_colored(draw):
    image = noisy(draw, (3, 4))
    return Call("fastNlMeansDenoisingColored", image, h=strength(draw), hColor=strength(draw), **windows(draw))
