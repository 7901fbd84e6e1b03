import cv2
import numpy as np

from ..draw import BORDERS, F32, U8, Image
from ..harness import Call, Tolerance, case

CORNERS = Tolerance(relative=1e-4, absolute=1e-9)


def blobs(draw):
    """From specks to one component with holes."""
    image = draw.pick([draw.scene((1,)), draw.image(channels=(1,))]).pixels
    return Image(np.where(image > draw.pick([60, 128, 150, 200, 255]), image, 0).astype(np.uint8))


@case(quick=2)
def connected_components(draw):
    options = {"connectivity": draw.choice([8, 4]), "ltype": draw.choice([cv2.CV_32S, cv2.CV_16U])}
    name = "connectedComponents"
    if draw.choice([False, True]):
        name, options["ccltype"] = name + "WithAlgorithm", draw.choice(range(6))
    return Call(name, blobs(draw), **options, outputs=("labels",))


@case(quick=1)
def connected_components_with_stats(draw):
    name, options = "connectedComponentsWithStats", {"connectivity": draw.choice([8, 4]), "ltype": cv2.CV_32S}
    if draw.choice([False, True]):
        name, options["ccltype"] = name + "WithAlgorithm", draw.choice(range(6))
    return Call(name, blobs(draw), **options, outputs=("labels", "stats", "centroids"))


def textured(draw, least_side=1):
    """A gray scene in either depth that the corner measures take."""
    draw.size = tuple(max(side, least_side) for side in draw.size)
    pixels = draw.scene((1,)).pixels
    return Image(pixels if draw.choice([U8, F32]) == U8 else pixels.astype(F32) / 255)


def measure_arguments(draw):
    sizes = draw.choice([3, 2, 1, 4, 5, 7, 9, 12]), draw.choice([3, 1, -1, 5, 7, 9])
    border = draw.choice([draw.pick(BORDERS[1:]), cv2.BORDER_CONSTANT]) | cv2.BORDER_ISOLATED
    return textured(draw), {"blockSize": sizes[0], "ksize": sizes[1], "borderType": border}


class OnGradients:
    """A response that cancels, such as that of a straight edge, is judged on the size of its terms."""

    def __init__(self, image, options, power):
        self.limit = 1e-4 * float(cv2.cornerEigenValsAndVecs(image.pixels, **options)[..., 0].max()) ** power + 1e-12

    def check(self, got, want):
        if want.ndim == 3:
            # An eigenvector is defined where the eigenvalues differ, and its sign where it is not along an axis.
            is_defined = (want[..., 0] - want[..., 1] > 1e3 * self.limit + 1e-9) & (
                np.abs(want[..., 2:]).min(-1) > 0.01
            )
            Tolerance(absolute=1e-4, outliers=1e-3).check(got[is_defined][:, 2:], want[is_defined][:, 2:])
            got, want = got[..., :2], want[..., :2]
        Tolerance(absolute=self.limit).check(got, want)


@case(quick=2)
def corner_harris(draw):
    image, options = measure_arguments(draw)
    return Call("cornerHarris", image, **options, k=draw.uniform(0, 0.2), tolerance=OnGradients(image, options, 2))


@case(quick=1)
def corner_min_eigen_val(draw):
    image, options = measure_arguments(draw)
    return Call("cornerMinEigenVal", image, **options, tolerance=OnGradients(image, options, 1))


@case(quick=1)
def corner_eigen_vals_and_vecs(draw):
    image, options = measure_arguments(draw)
    return Call("cornerEigenValsAndVecs", image, **options, tolerance=OnGradients(image, options, 1))


@case(quick=1)
def pre_corner_detect(draw):
    image, ksize = textured(draw), draw.choice([3, 1, 5, 7, 9])
    border = draw.border()
    if image.dtype == F32 and min(image.pixels.shape) < 3:
        # The response may be 0 throughout, and OpenCV's then mere rounding. Sums of these values are exact.
        image = Image(np.round(image.pixels * 255) / 256)
    return Call("preCornerDetect", image, ksize, borderType=border, tolerance=CORNERS, reads_parent=border < 16)


def without_parent(name):
    """The harness has no reference for a list from a view's parent, so the function gets a copy."""

    def call(cv, image, *args, **kwargs):
        return getattr(cv, name)(cv.copyTo(image, None), *args, **kwargs)

    call.__name__ = name
    return call


class SameCorners:
    """98% of the corners are shared, and nearly all in the same place of the list."""

    def check(self, got, want):
        ours, theirs = ({*map(tuple, each.reshape(-1, 2))} for each in (got, want))
        assert len(ours & theirs) >= 0.98 * len(theirs), f"{len(ours & theirs)} of {len(theirs)} are shared"
        Tolerance(outliers=0.02).check(got, want)


@case(quick=1)
def good_features_to_track(draw):
    image = textured(draw)
    arguments = draw.pick([0, 1, 25, 400]), draw.pick([0.01, 0.2]), draw.pick([0, 1.2, 2.9, 8, 8.4, 30, 1e4])
    options = {"mask": draw.mask(image), "useHarrisDetector": draw.choice([False, True])}
    options["blockSize"] = draw.choice([3, 4, 7])
    if options["mask"] is None:
        return Call(
            without_parent("goodFeaturesToTrack"), image, *arguments, **options, outputs=(), tolerance=SameCorners()
        )
    options |= {"gradientSize": draw.choice([3, 5]), "tolerance": (SameCorners(), CORNERS)}
    return Call(without_parent("goodFeaturesToTrackWithQuality"), image, *arguments, **options, outputs=())


@case(quick=1)
def corner_sub_pix(draw):
    rows, cols = (max(side, 40) for side in draw.size)
    y, x = np.mgrid[:rows, :cols] / draw.uniform(10, 14)
    turn = draw.uniform(0, 1.5)
    board = np.sin(np.pi * (x * np.cos(turn) + y * np.sin(turn))) * np.sin(
        np.pi * (y * np.cos(turn) - x * np.sin(turn))
    )
    pixels = (128 + 100 * np.tanh(5 * board)).astype(draw.choice([U8, F32]))
    corners = cv2.goodFeaturesToTrack(pixels, 12 if draw.is_small else 200, 0.2, 6, blockSize=5)
    corners = corners.reshape(draw.pick([(-1, 1, 2), (1, -1, 2), (-1, 2)]))
    window, zone = (draw.integer(3, 5), draw.integer(3, 5)), draw.pick([(-1, -1), (0, 1), (9, 9)])

    def refine(cv, image, corners, *args):
        return cv.cornerSubPix(image, cv.copyTo(corners, None), *args)

    criteria = draw.pick([(3, 30, 0.001), (1, 2, 0.0), (2, 0, 0.001)])
    return Call(
        refine, Image(pixels), Image(corners), window, zone, criteria, outputs=(), tolerance=Tolerance(absolute=0.01)
    )


def drawing(draw):
    """Segments of several brightnesses among specks."""
    pixels = draw.values(draw.size, U8) * (draw.rng.random(draw.size) < draw.pick([0, 0.02]))
    for _ in range(draw.integer(1, 9)):
        ends = [(draw.integer(0, draw.size[1] - 1), draw.integer(0, draw.size[0] - 1)) for _ in range(2)]
        cv2.line(pixels, *ends, draw.integer(1, 255))
    return Image(pixels)


@case(quick=1)
def hough_lines(draw):
    name = draw.pick(["HoughLines", "HoughLinesWithAccumulator"])
    steps = draw.pick([1.0, 0.3, 2.5, 40.0]), np.pi / (20 if draw.is_small else draw.pick([180, 50.5, 7]))
    limits = draw.pick([{}, {"min_theta": draw.uniform(-1, 1), "max_theta": draw.uniform(1, 4)}])
    options = limits | {"use_edgeval": draw.choice([False, True])}
    return Call(name, drawing(draw), *steps, draw.pick([0, 3, 20]), **options, outputs=("lines",))


class SameSegments:
    """75% of each set's length lies within 3 pixels of the other."""

    def check(self, got, want):
        for one, other in ((got, want), (want, got)):
            distances = cv2.distanceTransform(np.uint8(other == 0), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
            assert np.count_nonzero(distances[one != 0] <= 3) >= 0.75 * np.count_nonzero(one)


def picture_of_segments(cv, image, *args, **kwargs):
    lines, shape = cv.HoughLinesP(image, *args, **kwargs), np.shape(image if cv is cv2 else image.get())
    lines, picture = lines if cv is cv2 else lines.get(), np.zeros(shape, np.uint8)
    return picture if lines is None else cv2.polylines(picture, lines.reshape(-1, 2, 2), False, 255)


@case(quick=1)
def hough_lines_p(draw):
    """Boxes whose sides are long enough that any order of the pixels finds them."""
    pixels = np.zeros((2, 45) if draw.is_small else [max(side, 60) for side in draw.size], np.uint8)
    for inset in [0] if draw.is_small else range(draw.integer(0, 3), 15, 7):
        cv2.rectangle(pixels, (inset, inset), (pixels.shape[1] - 1 - inset, pixels.shape[0] - 1 - inset), 9)
    steps = draw.pick([1.0, 0.5]), np.pi / (2 if draw.is_small else draw.pick([180, 36]))
    limits = {"minLineLength": draw.pick([5, 15.5]), "maxLineGap": draw.pick([1, 2.6])}
    return Call(picture_of_segments, Image(pixels), *steps, 20, **limits, outputs=(), tolerance=SameSegments())
