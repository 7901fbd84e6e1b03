import cv2
import numpy as np

from ..draw import Image
from ..harness import Call, case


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
