"""Images of over 4 GiB, and memory at ten times 1080p. They need --large, and a device with about 60 GiB."""

import functools
import sys
from pathlib import Path

import clvision
import cv2
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "bench"))
from rows import ROWS  # noqa: E402
from scene import Scene  # noqa: E402

pytestmark = pytest.mark.skipif("not config.getoption('large')", reason="needs --large")

TILE = cv2.imread(ROOT / "examples/edges/astronaut.png")[:200, :200]
#: Tiles down and across, for more than 2^32 gray pixels, and more than 2^32 bytes of colour.
REPEATS = {1: (330, 326), 3: (190, 189)}
SQUARE, WEIGHTS = np.ones((15, 15), np.uint8), np.random.default_rng(0).random((31, 31), np.float32) / 480


def tile_of(channels):
    return TILE if channels == 3 else cv2.cvtColor(TILE, cv2.COLOR_BGR2GRAY)


@functools.cache
def huge(channels):
    return clvision.repeat(clvision.UMat(tile_of(channels)), *REPEATS[channels])


LOCAL = {
    "add": (3, lambda cv, it: cv.add(it, it)),
    "inRange": (3, lambda cv, it: cv.inRange(it, (20, 30, 40), (120, 200, 250))),
    "cvtColor": (3, lambda cv, it: cv.cvtColor(it, cv.COLOR_BGR2HSV)),
    "demosaic": (1, lambda cv, it: cv.cvtColor(it, cv.COLOR_BayerBG2BGR)),
    "flip": (3, lambda cv, it: cv.flip(it, -1)),
    "transpose": (1, lambda cv, it: cv.transpose(it)),
    "copyMakeBorder": (1, lambda cv, it: cv.copyMakeBorder(it, 3, 5, 7, 9, cv.BORDER_WRAP)),
    "Gaussian 5": (1, lambda cv, it: cv.GaussianBlur(it, (5, 5), 0)),
    "Gaussian 51": (3, lambda cv, it: cv.GaussianBlur(it, (51, 51), 0)),
    "Sobel": (1, lambda cv, it: cv.Sobel(it, cv.CV_16S, 1, 0)),
    "box": (1, lambda cv, it: cv.blur(it, (21, 21))),
    "dilate": (3, lambda cv, it: cv.dilate(it, SQUARE)),
    "median 3": (1, lambda cv, it: cv.medianBlur(it, 3)),
    "median 11": (1, lambda cv, it: cv.medianBlur(it, 11)),
    "bilateral": (1, lambda cv, it: cv.bilateralFilter(it, 5, 50, 5)),
    "filter2D 31": (1, lambda cv, it: cv.filter2D(it, -1, WEIGHTS)),
    "pyrDown": (3, lambda cv, it: cv.pyrDown(it)),
    "resize": (3, lambda cv, it: cv.resize(it, None, fx=0.75, fy=0.75)),
    "resize area": (1, lambda cv, it: cv.resize(it, None, fx=0.25, fy=0.25, interpolation=cv.INTER_AREA)),
    "Canny": (3, lambda cv, it: cv.Canny(it, 100, 100)),
    "fused": (3, lambda cv, it: getattr(cv, "Pipeline", lambda f: f)(functools.partial(blurred_gray, cv))(it)),
}
#: By their tolerance, or because a place is a float, which is coarser in the huge image.
ONE_STEP_OFF = ("demosaic", "bilateral", "filter2D 31", "resize")


def blurred_gray(cv, image):
    return cv.bitwise_not(cv.GaussianBlur(cv.cvtColor(image, cv.COLOR_BGR2GRAY), (5, 5), 0))


@pytest.mark.parametrize("name", LOCAL)
def test_the_corners_of_a_repeated_tile_are_those_of_a_few_tiles(name):
    channels, call = LOCAL[name]
    got, want = call(clvision, huge(channels)), call(cv2, cv2.repeat(tile_of(channels), 3, 3))
    rows, cols = got.shape[:2]
    for top, left in ((0, cols - 100), (rows - 100, 0), (rows - 100, cols - 100)):
        corner = want[-100 if top else 0 :, -100 if left else 0 :][:100, :100]
        assert_allclose(clvision.UMat(got, (left, top, 100, 100)).get(), corner, rtol=0, atol=name in ONE_STEP_OFF)


def test_reductions_count_past_32_bits():
    tile, count = tile_of(1), np.prod(REPEATS[1])
    assert clvision.sumElems(huge(3))[:3] == tuple(TILE.sum((0, 1)) * np.prod(REPEATS[3]))
    assert clvision.countNonZero(clvision.max(huge(1), 1)) == tile.size * count > 2**32
    counts = clvision.calcHist([huge(3)], [2], None, [256], [0, 256]).get().ravel()
    assert_allclose(counts, np.bincount(TILE[..., 2].ravel(), None, 256) * np.prod(REPEATS[3]), rtol=1e-6)
    with pytest.raises(clvision.error, match="a histogram would count 4303200000 pixels; the limit is"):
        clvision.equalizeHist(huge(1))
    image = clvision.min(huge(1), 200)
    clvision.setTo(clvision.UMat(image, (65_000, 65_990, 1, 1)), 201)
    assert clvision.minMaxLoc(image)[1::2] == (201, (65_000, 65_990))
    assert clvision.findNonZero(clvision.compare(image, 201, clvision.CMP_EQ)).get().ravel().tolist() == [
        65_000,
        65_990,
    ]


def test_transfers_move_every_byte():
    pixels = huge(1).get()
    assert_array_equal(pixels[-200:, -200:], tile_of(1))
    assert clvision.norm(clvision.UMat(pixels), huge(1), clvision.NORM_INF) == 0


def test_what_the_device_cannot_hold_is_refused():
    with pytest.raises(clvision.error, match="bytes are needed; a buffer on") as refusal:
        clvision.resize(huge(1), None, fx=10, fy=10)
    assert refusal.value.code == clvision.ERROR_OUT_OF_MEMORY


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    return [Scene(size, tmp_path_factory.mktemp("scene"), clvision.UMat) for size in ((1920, 1080), (6400, 3240))]


@pytest.mark.parametrize("row", [row for row in ROWS if not row.name.startswith("more/")], ids=lambda row: row.name)
def test_memory_is_linear_and_a_loop_takes_no_more(row, scenes):
    pooled = []
    for scene in scenes:
        for _ in range(4):
            row.call(clvision, scene)
        clvision.ocl.trimMemory()
        for _ in range(2):
            for _ in range(6):
                row.call(clvision, scene)
                clvision.ocl.finish()
            pooled.append(clvision.ocl.pooledBytes())
    # The pool rounds a size up by at most an eighth.
    assert pooled[0] == pooled[1] and pooled[2] == pooled[3] <= 10 * 1.125 * pooled[0] + (16 << 20)
