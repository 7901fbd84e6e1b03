import functools
import tempfile

import cv2
import models
import numpy as np

from ..draw import Image
from ..harness import EXACT, Call, Tolerance, case

SCORES = Tolerance(absolute=1e-3)


def photo(draw, channels, least):
    """Noisy tiles of a portrait, with a flat patch. The tiny sizes grow by `least`, except now and then."""
    size = [side // 4 + 1 for side in draw.size] if draw.is_small else draw.size
    rows, cols = (side + extra * (draw.integer(0, 5) > 0) for side, extra in zip(size, least[::-1], strict=True))
    tile, count = models.astronaut(draw.pick([160, 256]))[draw.integer(0, 20) :, 30:], draw.choice(channels)
    tiled = np.tile(tile, (rows // len(tile) + 1, cols // tile.shape[1] + 1, 2))[:rows, :cols, :count]
    pixels = np.clip(tiled + draw.values(tiled.shape, np.int16, (-4, 4)), 0, 255).astype(np.uint8)
    pixels[rows // 2 :, cols // 2 :][:40, :40] = 90
    return Image(pixels if count > 1 else pixels[..., 0])


@functools.cache
def classifier(module, name, stages):
    with tempfile.NamedTemporaryFile("w", suffix=".xml") as file:
        file.write(models.first_stages(name, stages))
        file.flush()
        return module.CascadeClassifier(file.name)


def cascade_call(draw, names, channels):
    name = draw.choice(names)
    stages = 2 if draw.is_small else draw.pick([2, 3, 6, 10])
    window = classifier(cv2, name, stages).getOriginalWindowSize()

    def detect(module, image, **options):
        model = classifier(module, name, stages)
        boxes, counts = models.in_order(*model.detectMultiScale2(image, **options))
        rated = models.in_order(*model.detectMultiScale3(image, **options, outputRejectLevels=True))
        # Boxes that clipping makes equal may come in either order.
        return boxes, *(column[np.lexsort((column, *boxes.T))] for column in (counts, *rated[1:]))

    detect.__name__ = f"{name}[:{stages}]"
    least, most = (tuple(int(side * draw.uniform(*span)) for side in window) for span in [(1, 3), (1.5, 4)])
    limits = draw.pick([{}, {}, {"minSize": least}, {"maxSize": most}, {"minSize": most, "maxSize": most}])
    factor = draw.pick([2.0, draw.uniform(1.5, 2.5) if draw.is_small else draw.uniform(1.08, 1.6)])
    # OpenCV's grouping is too slow for the windows that two stages pass.
    options = {"scaleFactor": factor, "minNeighbors": draw.pick([0, 0, 1, 3]) * (stages > 2 or draw.is_small), **limits}
    return Call(detect, photo(draw, channels, window), **options, outputs=())


@case(quick=1)
def cascade_of_stumps(draw):
    return cascade_call(draw, [models.STUMPS, *models.CASCADES], (1, 3, 4))


@case(quick=1)
def cascade_of_tilted_trees(draw):
    return cascade_call(draw, [models.TILTED_TREES, "haarcascade_eye_tree_eyeglasses"], (1,))


@case(quick=1)
def cascade_of_lbp(draw):
    return cascade_call(draw, [models.LBP, *(name for name in models.CASCADES if name.startswith("lbp"))], (1,))


@case(quick=2)
def group_rectangles(draw):
    centres = draw.values((draw.integer(1, 12), 4), np.int32, (5, 90)) - np.int32([40, 40, 0, 0])
    boxes = draw.rng.choice(centres, draw.size[1]) + draw.values((draw.size[1], 4), np.int32, (-4, 4))
    eps = draw.pick([0.2, 0.0, draw.uniform(0, 1)])
    return Call("groupRectangles", boxes.tolist(), draw.integer(0, 4), eps, outputs=())


class Hog:
    """A random layout and detector, with a picture and a sweep for them."""

    def __init__(self, draw, channels, pads_any_stride=False):
        def pair(low, high):
            return np.array([draw.integer(low, high), draw.integer(low, high)])

        cell, cells, stride, blocks = pair(2, 8), pair(1, 2 if draw.is_small else 5), pair(3, 9), pair(1, 4)
        bins = draw.pick([9, draw.integer(4, 20)])
        if draw.is_small or draw.integer(0, 3) == 0:
            cell, cells, stride = pair(8, 8), pair(2, 2), pair(8, 8)
        self.window = tuple((cell * cells + stride * (blocks - 1)).tolist())
        sizes = [self.window, *(tuple(sides.tolist()) for sides in (cell * cells, stride, cell))]
        # OpenCV keeps the first cap that it meets for the rest of the process.
        sigma, cap = draw.pick([-1, draw.uniform(2, 12)]), 0.2
        gamma, levels, signed = draw.choice([True, False]), draw.pick([64, 3]), draw.pick([False, True])
        self.arguments = (*sizes, bins, 1, sigma, 0, cap, gamma, levels, signed)
        size = cv2.HOGDescriptor(*self.arguments).getDescriptorSize()
        self.detector = draw.values(size + draw.integer(0, 1), np.float32, (-1, 1))
        pixels = photo(draw, channels, self.window).pixels
        # OpenCV reads outside an image that is smaller than the window.
        lack = [(0, max(self.window[1 - axis] - pixels.shape[axis], 0)) for axis in (0, 1)]
        self.image = Image(np.pad(pixels, [*lack, (0, 0)][: pixels.ndim], "wrap"))
        steps = [stride, 2 * stride] if draw.is_small else [stride, 2 * stride, pair(0, 0), pair(3, 12)]
        step = draw.pick(steps)
        # With padding, OpenCV's detectors fail an assertion unless the strides' common divisor is a power of two.
        pads = pads_any_stride or np.isin(np.gcd(step, stride), [1, 2, 4, 8]) * step.any()
        self.sweep = {"winStride": tuple(step.tolist()), "padding": tuple((pair(-5, 12) * pads).tolist())}

    def on(self, module):
        descriptor = module.HOGDescriptor(*self.arguments)
        descriptor.setSVMDetector(self.detector)
        return descriptor

    def call(self, function, tolerance, **options):
        function.__name__ += str(self.arguments)
        return Call(function, self.image, **self.sweep, **options, outputs=(), tolerance=tolerance)

    def locations(self, draw):
        """None, or a few, of which some are outside."""
        spare = np.array(self.image.pixels.shape[1::-1]) - self.window
        some = tuple(tuple(draw.integer(-6, room + 6) for room in spare) for _ in range(draw.integer(1, 9)))
        return draw.pick([None, some])


def alone(module, image):
    """A copy with no parent, as the reference has."""
    return module.UMat(image.get()) if hasattr(image, "get") else image


def threshold_between(scores):
    """One that the best few reach, and that no score is near."""
    best = np.unique(scores)[-300:]
    best = best[: len(best) // 2 + 1]
    return float(best[np.argmax(np.diff(best)) :][:2].mean()) if len(best) > 1 else -1e9


@case(quick=2)
def hog_compute(draw):
    hog = Hog(draw, (1, 3), pads_any_stride=True)

    def compute(module, image, **options):
        return hog.on(module).compute(alone(module, image), **options)

    return hog.call(compute, Tolerance(absolute=1e-4), locations=hog.locations(draw))


@case(quick=1)
def hog_detect(draw):
    hog = Hog(draw, (3, 1))
    locations = hog.locations(draw)
    scores = hog.on(cv2).detect(hog.image.pixels, -1e9, **hog.sweep, searchLocations=locations)[1]

    def detect(module, image, **options):
        return tuple(map(np.array, hog.on(module).detect(alone(module, image), **options)))

    return hog.call(detect, (EXACT, SCORES), hitThreshold=threshold_between(scores), searchLocations=locations)


@case(quick=2)
def hog_detect_multi_scale(draw):
    hog, scale = Hog(draw, (1, 3)), draw.pick([1.0, 2.0, draw.uniform(1.5 if draw.is_small else 1.1, 1.8)])
    scores = hog.on(cv2).detectMultiScale(hog.image.pixels, -1e9, **hog.sweep, scale=scale, groupThreshold=0)[1]

    def detect_multi_scale(module, image, **options):
        with models.one_thread():
            boxes, weights = hog.on(module).detectMultiScale(image, **options)
        return np.array(boxes, np.int32), np.array(weights)

    options = {"hitThreshold": threshold_between(scores), "scale": scale, "groupThreshold": draw.pick([0, 1, 2.5])}
    return hog.call(detect_multi_scale, (EXACT, SCORES), **options)
