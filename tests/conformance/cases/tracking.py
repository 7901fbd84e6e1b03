import cv2
import numpy as np

from ..draw import F32, F64, S16, U8, U16, Image
from ..harness import EXACT, Call, Tolerance, case


def tracking_arguments(draw):
    dtype = draw.choice([U8, F32, U16, S16, F64])
    # OpenCV takes two columns of floats for a polygon.
    least = 3 if dtype == F32 else 1
    rows, cols = draw.size = draw.size[0], max(draw.size[1], least)
    blobs = np.maximum(draw.scene((1,)).pixels, 120) - 120
    image = Image((blobs / 7 if dtype.kind == "f" else blobs).astype(dtype))
    window = draw.integer(0, cols - least), draw.integer(-3, rows + 1), draw.integer(least, 150), draw.integer(1, 50)
    kind = draw.pick([cv2.TERM_CRITERIA_COUNT, cv2.TERM_CRITERIA_EPS, cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS])
    return image, window, (kind, draw.pick([0, 2, 10]), draw.pick([0, 1, 1, 2.5]))


@case(quick=2)
def mean_shift(draw):
    return Call("meanShift", *tracking_arguments(draw), outputs=())


class SameAxis:
    def check(self, got, want):
        assert abs((got - want + 90) % 180 - 90) < 0.01


@case(quick=1)
def cam_shift(draw):
    def track(cv, *arguments):
        (centre, (width, height), angle), window = cv.CamShift(*arguments)
        # OpenCV's rounding errors decide the direction of a line, a point or a circle.
        return np.array([*centre, *window]), np.array([width, height]), angle * (0.01 < width < 0.99 * height)

    image, window, criteria = tracking_arguments(draw)
    tolerance = EXACT, Tolerance(relative=1e-5, absolute=1e-3), SameAxis()
    return Call(track, image, window, criteria, outputs=(), tolerance=tolerance)
