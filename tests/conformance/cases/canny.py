import cv2

from ..draw import Image
from ..harness import Call, case


def levels(draw, gain):
    return [draw.pick([draw.uniform(0, 400) * gain, draw.uniform(0, 150) * gain, -5]) for _ in range(2)]


@case(quick=6)
def canny(draw):
    image, aperture = draw.scene((1, 1, 3, 4)), draw.choice([3, 5, 7])
    gain = {3: 1, 5: 12, 7: 150}[aperture]
    options = {"apertureSize": aperture, "L2gradient": draw.choice([False, True])}
    return Call("Canny", image, *levels(draw, gain), **options, outputs=("edges",))


@case()
def canny_from_gradients(draw):
    image = draw.scene((1, 3)).pixels
    dx, dy = (Image(cv2.Sobel(image, cv2.CV_16S, *orders, ksize=5)) for orders in [(1, 0), (0, 1)])
    return Call("Canny", dx, dy, *levels(draw, 12), L2gradient=draw.choice([False, True]), outputs=("edges",))
