import cv2

from ..draw import F32, F64, Image
from ..harness import Call, Tolerance, case

#: Terms of one sign, since the tolerance is a part of the result and a single sum may cancel.
BOUNDS = (0.5, 2)
TOLERANCE = Tolerance(relative=1e-5, relative_64f=1e-12)


def product(draw, rows, length, cols):
    dtype, channels = draw.choice([F32, F32, F64]), draw.choice([1, 1, 2])
    flags = draw.choice([0, cv2.GEMM_1_T, cv2.GEMM_2_T, cv2.GEMM_1_T | cv2.GEMM_2_T]) | draw.pick([0, cv2.GEMM_3_T])

    def factor(size, flag):
        return Image(draw.values((*(size[::-1] if flags & flag else size), 2)[: channels + 1], dtype, BOUNDS))

    src1, src2 = factor((rows, length), cv2.GEMM_1_T), factor((length, cols), cv2.GEMM_2_T)
    src3 = draw.pick([None, factor((rows, cols), cv2.GEMM_3_T)])
    sign = draw.pick([1, -1])
    alpha, beta = (sign * draw.pick([1.0, draw.uniform(0, 3)]) for _ in range(2))
    return Call("gemm", src1, src2, alpha, src3, beta, flags=flags, tolerance=TOLERANCE)


@case(quick=3)
def gemm(draw):
    rows, cols = (side + 8 for side in draw.size)
    if draw.is_small:
        return product(draw, min(rows, 35), draw.integer(1, 20), min(cols, 35))
    return product(draw, rows, draw.pick([draw.integer(1, 40), draw.integer(100, 1200), rows, cols]), cols)


@case(quick=2)
def gemm_thin(draw):
    sides = [draw.integer(1, 4), draw.pick([draw.integer(1, 9), max(draw.size)])]
    long = 600 if draw.is_small else 2_000_000
    length = draw.pick([draw.integer(1, 9), draw.integer(1, max(1, long // max(*sides, 9)))])
    rows, cols = draw.pick([sides, sides[::-1]])
    return product(draw, rows, length, cols)
