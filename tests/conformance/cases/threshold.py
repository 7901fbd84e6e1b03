from ..draw import F32, F64, S16, U8, U16
from ..harness import Call, case


@case(quick=6)
def threshold(draw):
    src = draw.image((U8, U16, S16, F32, F64))
    inside = float(draw.pick(src.pixels.ravel()))
    level = draw.pick([inside, inside + 0.5, -1, -1e5, 1e5, 255])
    return Call("threshold", src, level, draw.pick([255, 7.5, -3, 70000]), draw.choice(range(5)))
