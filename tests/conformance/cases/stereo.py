import cv2
import numpy as np

from ..draw import S16, S32, U8, Image
from ..harness import Call, case, configured


def compute(cv, left, right, disparity=None, **settings):
    matcher, least = configured(cv.StereoBM_create(), settings), settings["MinDisparity"]
    if cv is not cv2:
        return matcher.compute(left, right, disparity)
    # OpenCV leaves a map with no valid pixel unwritten, and writes past a row's end into the next row's start.
    result = matcher.compute(left, right, np.full(left.shape, 16 * (least - 1), S16))
    result[:, : max(least, 0)] = 16 * (least - 1)
    return result


def stereo_pair(draw, size, least, count):
    """A right image with flat patches, and a left one that is shifted by another disparity in each band of columns."""
    right = cv2.GaussianBlur(draw.values(size, U8), (0, 0), draw.uniform(0.3, 1))
    right[cv2.resize(draw.values((4, 4), U8), size[::-1], interpolation=cv2.INTER_NEAREST) < 30] = 90
    shifts = np.repeat(draw.values(size[1], S32, (least, least + count - 1)), draw.integer(8, 40))[: size[1]]
    left = right[:, (np.arange(size[1]) - shifts) % size[1]]
    return Image(cv2.add(left, draw.values(size, U8, (0, draw.pick([0, 3, 40]))))), Image(right)


@case(quick=3)
def stereo_bm(draw):
    small = draw.is_small
    count = 16 * (1 if small else draw.pick([1, 2, 3, 4, 9, 17, 35]))
    least = draw.pick([0, 0, draw.integer(-count - 9, 9)])
    is_tested = draw.choice([False, True])
    # OpenCV's left-right test reads its 32-bit costs as 16-bit ones, beyond a block of 21 or a cap of 31.
    block = 5 if small else draw.pick([5, 7, 9, 15, 21, *([] if is_tested else [23, 51, 131])])
    rows, cols = map(min, draw.size, (4, 20) if small else (60, 400))
    size = (rows + block, cols + block + draw.pick([count + abs(least)] * 5 + [0]))

    def roi():
        part = (draw.integer(-3, 9), draw.integer(-3, 3), size[1] - draw.integer(0, 9), size[0] - draw.integer(0, 3))
        return draw.pick([(0, 0, 0, 0), (0, 0, 0, 0), part])

    settings = {
        "MinDisparity": least,
        "NumDisparities": count,
        "BlockSize": block,
        "PreFilterType": draw.choice([cv2.STEREO_BM_PREFILTER_XSOBEL, cv2.STEREO_BM_PREFILTER_NORMALIZED_RESPONSE]),
        "PreFilterSize": draw.pick([size for size in (5, 9, 21, 41) if size // 2 < rows + block]),
        "PreFilterCap": draw.pick([31, draw.integer(1, 31 if is_tested else 63)]),
        "TextureThreshold": draw.pick([10, 0, 8 * block**2]),
        "UniquenessRatio": draw.pick([15, 0, 3, 60]),
        "Disp12MaxDiff": draw.integer(0, 2) if is_tested else -1,
        "SpeckleWindowSize": draw.pick([3, 20, 200]) if draw.choice([False, True]) else 0,
        "SpeckleRange": draw.integer(-1, 20),
        "ROI1": roi(),
        "ROI2": roi(),
    }
    return Call(compute, *stereo_pair(draw, size, least, count), **settings, outputs=("disparity",))


def validate(cv, disparity, *args):
    """Works on a copy, since the harness expects inputs to stay as they are."""
    return cv.validateDisparity(cv.copyTo(disparity, None), *args)


def despeckle(cv, image, *args):
    return cv.filterSpeckles(cv.copyTo(image, None), *args)[0]


@case(quick=2)
def filter_speckles(draw):
    levels = draw.scene((1,)).pixels // draw.integer(1, 30)
    image = levels.astype(S16) * 16 - 40 if draw.choice([True, False]) else levels
    invalid, step = float(draw.pick(image.ravel())), draw.uniform(-1, 4) * (16 if image.dtype == S16 else 1)
    return Call(despeckle, Image(image), invalid, draw.pick([0, 1, 5, 40, 3000]), step, outputs=())


@case(quick=2)
def validate_disparity(draw):
    least, count = draw.integer(-12, 3), draw.integer(1, 9)
    disparity = draw.image((S16,), (1,), (16 * least, 16 * (least + count - 1)))
    disparity.pixels[draw.values(draw.size, U8) < 40] = 16 * (least - 1)
    cost = draw.image((S16, S32), (1,), (-3, draw.pick([3, 30000])))
    return Call(validate, disparity, cost, least, count, draw.integer(0, 2), outputs=())
