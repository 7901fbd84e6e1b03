import cv2

from ..draw import F32, U8, U16
from ..harness import Call, Tolerance, case


@case(quick=4)
def to_gray(draw):
    code = draw.choice([cv2.COLOR_BGR2GRAY, cv2.COLOR_RGB2GRAY, cv2.COLOR_BGRA2GRAY, cv2.COLOR_RGBA2GRAY])
    return Call("cvtColor", draw.image((U8, U16, F32), (3, 4)), code, tolerance=Tolerance(relative=1e-5))
