from dataclasses import dataclass

import clvision
import cv2
import numpy as np

from ..draw import F32, F64, S16, U8, U16, Image
from ..harness import EXACT, Call, case, configured

LK_FLAGS = (0, cv2.OPTFLOW_USE_INITIAL_FLOW, cv2.OPTFLOW_LK_GET_MIN_EIGENVALS, 12)


@dataclass(frozen=True)
class EndPoints:
    """Bounds on the distances between two flows: on their `centre`, and on all but the furthest `outliers`."""

    centre: object
    central: float
    outliers: float
    limit: float

    def check(self, got, want):
        distances = np.linalg.norm(np.atleast_3d(got - want), axis=2)
        assert self.centre(distances) <= self.central, f"the {self.centre.__name__} error is {self.centre(distances)}"
        far = np.mean(~(distances <= self.limit))
        assert far <= self.outliers, f"{far:.1%} are over {self.limit} px off"


FARNEBACK = EndPoints(np.mean, 0.005, 0.01, 0.05)
DIS = EndPoints(np.median, 0.25, 0.1, 1)


@dataclass(frozen=True)
class Tracks:
    """99% of the points, each a row of numbers, are within `limit`."""

    limit: float

    def check(self, got, want):
        errors = np.abs(got.astype(float) - want).reshape(-1, 2 if self.limit == 0.01 else 1).max(axis=1)
        assert np.mean(~(errors <= self.limit)) <= 0.01, (
            f"{np.sum(errors > self.limit)} points are up to {errors.max()} off"
        )


def frames(draw, channels=(1,), least=1, reach=3):
    """A texture with detail at two scales, the same after a smooth motion, and roughly that motion."""
    size = tuple(max(side // 4 + 1 if draw.is_small else side, least) for side in draw.size)
    noise = draw.image((F32,), channels, (-1, 1), size).pixels
    texture = 128 + 250 * cv2.GaussianBlur(noise, (0, 0), 1.5) + 500 * cv2.GaussianBlur(noise, (0, 0), 5)
    places = np.mgrid[: size[0], : size[1]][::-1].transpose(1, 2, 0)
    flow = (np.sin(places[..., ::-1] / 40) + [draw.uniform(-reach, reach) for _ in "xy"]).astype(F32)
    moved = cv2.remap(texture, (places - flow).astype(F32), None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    first, second = (Image(np.clip(image, 0, 255).astype(U8)) for image in (texture, moved))
    return first, second, Image(flow + draw.values(flow.shape, F32, (-0.3, 0.3)))


def copied(flow):
    """For an argument that the call overwrites, since the harness checks that inputs stay as they were."""
    return clvision.copyTo(flow, None) if isinstance(flow, clvision.UMat) else flow


def farneback_parameters(draw):
    window = draw.choice([(3, 25), (3, 25), (3, 25), (90, 140)])
    flags = draw.pick([0, cv2.OPTFLOW_FARNEBACK_GAUSSIAN])
    poly_n, poly_sigma = draw.pick([(5, 1.1), (7, 1.5), (2, 0.0), (9, 2.0)])
    scale, levels, iterations = draw.choice([0.5, 0.8, 0.4]), draw.integer(0, 3), draw.integer(0, 3)
    if draw.is_small:
        window, poly_n, iterations = (3, 5), 2, 1
    return scale, levels, draw.integer(*window), iterations, poly_n, poly_sigma, flags


@case(quick=1)
def farneback(draw):
    dtype = draw.choice([U8, F32, U16, S16, F64])
    first, second = (Image(frame.pixels.astype(dtype)) for frame in frames(draw)[:2])
    names = ("pyr_scale", "levels", "winsize", "iterations", "poly_n", "poly_sigma", "flags")

    def call(cv, prev, next, *parameters, flow=None):
        return cv.calcOpticalFlowFarneback(prev, next, flow, **dict(zip(names, parameters, strict=True)))

    return Call(call, first, second, *farneback_parameters(draw), outputs=("flow",), tolerance=FARNEBACK)


@case(quick=1)
def farneback_from_initial_flow(draw):
    scale, levels, *others, flags = farneback_parameters(draw)

    def call(cv, prev, next, flow):
        method = cv.FarnebackOpticalFlow_create(levels, scale, False, *others, flags | cv2.OPTFLOW_USE_INITIAL_FLOW)
        return method.calc(prev, next, copied(flow))

    return Call(call, *frames(draw), outputs=(), tolerance=FARNEBACK)


@case(quick=1)
def variational_refinement(draw):
    dtype, is_split = draw.choice([U8, F32]), draw.pick([False, True])
    first, second, flow = frames(draw)
    settings = draw.pick([{}, {"FixedPointIterations": draw.integer(0, 3), "SorIterations": draw.integer(0, 12)}])
    settings |= draw.pick([{}, {"Alpha": 8.0, "Delta": 2.0, "Gamma": 15.0, "Omega": 1.2, "Epsilon": 0.05}])
    settings |= {"FixedPointIterations": 1, "SorIterations": 1} if draw.is_small else {}
    flows = [Image(flow.pixels[..., axis].copy()) for axis in (0, 1)] if is_split else [flow]

    def call(cv, first, second, *flows):
        method = configured(cv.VariationalRefinement_create(), settings)
        return (method.calcUV if is_split else method.calc)(first, second, *map(copied, flows))

    pair = (Image(frame.pixels.astype(dtype)) for frame in (first, second))
    return Call(call, *pair, *flows, outputs=(), tolerance=FARNEBACK)


@case(quick=1)
def dis_optical_flow(draw):
    patch, preset = draw.choice([8, 8, 12, 5, 16]), draw.pick([0, 1, 2])
    # OpenCV reads past its buffers at a level smaller than a patch.
    first, second, flow = frames(draw, least=2 * patch if draw.is_small else 5 * patch)
    settings = {"PatchSize": patch, "FinestScale": 0 if draw.is_small else draw.pick([0, 1])}
    settings["FinestScale"] *= max(first.pixels.shape) >= 6 * patch
    if draw.pick([False, True]):
        settings |= {"UseMeanNormalization": draw.pick([False, True]), "PatchStride": draw.integer(2, patch)}
        settings |= {"UseSpatialPropagation": draw.pick([False, True]), "CoarsestScale": draw.integer(1, 3)}
    if draw.is_small:
        settings |= {"GradientDescentIterations": 4, "PatchStride": patch, "VariationalRefinementIterations": 0}

    def call(cv, first, second, *guess):
        return configured(cv.DISOpticalFlow_create(preset), settings).calc(first, second, *map(copied, guess or [None]))

    return Call(call, first, second, *draw.pick([[], [flow]]), outputs=(), tolerance=DIS)


def tracker_arguments(draw):
    first, second, flow = frames(draw, (1, 3, 4, 2), least=12, reach=2)
    window = draw.pick([(21, 21), (draw.integer(7, 16), draw.integer(7, 16)), (draw.integer(17, 45), 31)])
    window, count = ((7, 5), 2) if draw.is_small else (window, 500)
    points = (draw.values((count, 2), F32, (0, 1)) * first.pixels.shape[1::-1]).astype(F32)
    points[::25] += draw.values(points[::25].shape, F32, (-60, 60))
    shape = draw.pick([(-1, 1, 2), (1, -1, 2), (-1, 2)])
    criteria = draw.pick([(3, 30, 0.01), (1, draw.integer(0, 8), 0.5), (2, 0, 0.003), (3, 10, 0.005)])
    options = {"winSize": window, "maxLevel": draw.integer(0, 4), "criteria": criteria, "flags": draw.pick(LK_FLAGS)}
    options["minEigThreshold"] = draw.pick([1e-4, 0.02])
    if draw.is_small:
        options |= {"maxLevel": 1, "criteria": (1, 2, 0)}
    return first, second, Image(points.reshape(shape)), Image((points + flow.pixels[0, 0]).reshape(shape)), options


def on_host(value):
    return value.get() if hasattr(value, "get") else value


@case(quick=1)
def lucas_kanade(draw):
    *images, options = tracker_arguments(draw)
    with_derivatives = [draw.pick([None, False, True]) for _ in range(2)]

    def call(cv, first, second, points, guesses, **outputs):
        # Copies, since a view would read its parent. Only clvision's pyramids can pass through Python.
        pair = [copied(first), copied(second)]
        for index, wanted in enumerate(with_derivatives):
            if wanted is not None and cv is not cv2:
                extent = options["winSize"], options["maxLevel"]
                pair[index] = cv.buildOpticalFlowPyramid(pair[index], *extent, withDerivatives=wanted)[1]
        found, status, err = cv.calcOpticalFlowPyrLK(*pair, points, copied(guesses), **outputs, **options)
        # OpenCV leaves the error of a lost point unset.
        return found, np.where(on_host(status), on_host(err), 0), status

    return Call(call, *images, outputs=("status",), tolerance=(Tracks(0.01), Tracks(0.05), Tracks(0)))


@case(quick=1)
def optical_flow_pyramid(draw):
    image, window = draw.image(), (draw.integer(3, 21), draw.integer(3, 21))
    options = {"withDerivatives": draw.pick([True, False]), "tryReuseInputImage": draw.pick([True, False])}
    options |= {"pyrBorder": draw.border(), "derivBorder": draw.border()}
    return Call("buildOpticalFlowPyramid", image, window, draw.integer(0, 5), **options, outputs=(), tolerance=EXACT)
