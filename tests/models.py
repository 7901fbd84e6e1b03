"""Detectors' model files for the tests: Debian's opencv-data, and small ones cut from it."""

import contextlib
import functools
import tempfile
import xml.etree.ElementTree as ET
from pathlib import Path

import cv2
import numpy as np
from skimage import data

CASCADES = {path.stem: path for path in sorted(Path("/usr/share/opencv4").glob("*cascades/*.xml"))}
assert CASCADES, "the tests need the cascades of the package opencv-data"
STUMPS, TILTED_TREES = "haarcascade_frontalface_default", "haarcascade_lefteye_2splits"
LBP, OLD_FORMAT = "lbpcascade_frontalface", "haarcascade_licence_plate_rus_16stages"

#: One stump, which accepts an 8x8 window whose right half is far brighter than its left.
EDGE_CASCADE = """cascade:
  stageType: BOOST
  featureType: HAAR
  width: 8
  height: 8
  stages:
    - stageThreshold: 0
      weakClassifiers:
        - {internalNodes: [0, -1, 0, 1.75], leafValues: [-1, 0.5]}
  features:
    - {rects: [[0, 0, 8, 8, -1], [4, 0, 4, 8, 2]], tilted: 0}
"""
HOG_WEIGHTS = np.sin(np.arange(33, dtype=np.float32)) / 70


@functools.cache
def saved_hog(suffix):
    """A small descriptor as OpenCV saves it."""
    hog = cv2.HOGDescriptor((16, 24), (16, 16), (8, 8), (8, 8), 4, 1, 3.5, 0, 0.2, True, 7, True)
    hog.setSVMDetector(HOG_WEIGHTS)
    with tempfile.TemporaryDirectory() as folder:
        hog.save(f"{folder}/hog.{suffix}")
        return Path(folder, f"hog.{suffix}").read_text()


@functools.cache
def first_stages(name, count):
    """The XML of a cascade's first stages, which pass many windows of any picture."""
    root = ET.parse(CASCADES[name]).getroot()
    stages, features = root[0].find("stages"), root[0].find("features")
    del stages[count:]
    if features is not None:
        length, kept = 11 if name.startswith("lbp") else 4, []
        for nodes in stages.iter("internalNodes"):
            words = nodes.text.split()
            for place in range(2, len(words), length):
                kept.append(features[int(words[place])])
                words[place] = str(len(kept) - 1)
            nodes.text = " ".join(words)
        features[:] = kept
    return '<?xml version="1.0"?>\n' + ET.tostring(root, encoding="unicode") + "\n"


@functools.cache
def astronaut(side=512):
    return cv2.resize(np.ascontiguousarray(data.astronaut()[..., ::-1]), (side, side), interpolation=cv2.INTER_AREA)


@contextlib.contextmanager
def one_thread():
    """With more, OpenCV lists windows in any order, and its HOG can pair a box with another's score."""
    threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        yield
    finally:
        cv2.setNumThreads(threads)


def in_order(boxes, *columns):
    """A detector's results as arrays, sorted by box."""
    boxes = np.array(boxes, np.int32).reshape(-1, 4)
    order = np.lexsort(boxes.T)
    return boxes[order], *(np.array(column, np.float64).ravel()[order] for column in columns)
