from ..draw import F32, F64, S16, U8, U16
from ..harness import Call, case


@case(quick=6)
def threshold(draw):
    src = draw.image((U8, U16, S16, F32, F64))
    inside = float(draw.pick(src.pixels.ravel()))
    level = draw.pick([inside, inside + 0.5, -1, -1e5, 1e5, 255])
    return Call("threshold", src, level, draw.pick([255, 7.5, -3, 70000]), draw.choice(range(5)))


@case(quick=2)
def clahe(draw):
    src, shift = draw.image((U8, U16), (1,), draw.pick([None, (90, 120), (7, 7)])), draw.choice([0, 0, 3])
    rows, cols = src.pixels.shape
    # A view reads its parent where the tiles pass its edge, so this grid divides the image.
    grid = tuple(draw.pick([count for count in range(1, 10) if side % count == 0]) for side in (cols, rows))

    def apply(cv, src, limit, grid, **outputs):
        clahe = cv.createCLAHE(limit, grid)
        clahe.setBitShift(shift)
        return clahe.apply(src, **outputs)

    return Call(apply, src, draw.pick([0, 40, draw.uniform(0, 6)]), grid)
