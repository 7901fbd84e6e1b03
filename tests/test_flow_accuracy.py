"""Optical flow on a photo with a known motion, beside OpenCV's. `pytest -s` prints the errors."""

import functools
import subprocess
from pathlib import Path

import clvision
import cv2
import numpy as np
import pytest
from skimage import data

EXAMPLE = Path(__file__).parent.parent / "build/examples/flow"


@functools.cache
def warped_photo():
    """Two noisy frames and the true flow: waves, a zoom, and a disc that moves on its own."""
    second = cv2.cvtColor(data.astronaut(), cv2.COLOR_RGB2GRAY)
    y, x = np.mgrid[:512, :512].astype(np.float32)
    flow = np.dstack([4 * np.sin(y / 90) + 0.01 * (x - 256), 4 * np.cos(x / 110)])
    flow[np.hypot(x - 250, y - 200) < 80] = -3, 2
    first = cv2.remap(second, x + flow[..., 0], y + flow[..., 1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REFLECT)
    noisy = np.clip(np.stack([first, second]) + np.random.default_rng(0).integers(-3, 4, (2, 512, 512)), 0, 255)
    return *noisy.astype(np.uint8), flow


def dense(find):
    return lambda cv, first, second, truth: find(cv, first, second, truth) - truth


def farneback(flags):
    return dense(lambda cv, *pair: cv.calcOpticalFlowFarneback(*pair[:2], None, 0.5, 3, 15, 3, 5, 1.1, flags))


def dis(preset):
    return dense(lambda cv, first, second, _: cv.DISOpticalFlow_create(preset).calc(first, second, None))


def lucas_kanade(cv, first, second, truth):
    points = cv2.goodFeaturesToTrack(first, 500, 0.01, 8)[:, 0]
    found, status, _ = cv.calcOpticalFlowPyrLK(first, second, points, None)
    columns, rows = points.astype(int).T
    return (found - points - truth[rows, columns])[status[:, 0] == 1]


#: Each gives its errors in x and y.
METHODS = {
    "PyrLK": lucas_kanade,
    "Farneback, box": farneback(0),
    "Farneback, Gaussian": farneback(cv2.OPTFLOW_FARNEBACK_GAUSSIAN),
    "DIS ultrafast": dis(cv2.DISOpticalFlow_PRESET_ULTRAFAST),
    "DIS fast": dis(cv2.DISOpticalFlow_PRESET_FAST),
    "DIS medium": dis(cv2.DISOpticalFlow_PRESET_MEDIUM),
    "VariationalRefinement": dense(
        lambda cv, *pair: cv.VariationalRefinement_create().calc(*pair[:2], pair[2].round())
    ),
}


@pytest.mark.parametrize("name", METHODS)
def test_the_error_is_within_2_percent_of_opencvs(name):
    ours, theirs = (np.linalg.norm(METHODS[name](cv, *warped_photo()), axis=-1).mean() for cv in (clvision, cv2))
    print(f"{name}: mean end-point error {ours:.4f} px; OpenCV {theirs:.4f} px")
    assert ours <= 1.02 * theirs < 1.5


@pytest.mark.skipif(not EXAMPLE.exists(), reason="scripts/test builds it")
def test_the_example_paints_each_direction_in_its_hue(tmp_path):
    *frames, truth = warped_photo()
    paths = [tmp_path / name for name in ("first.png", "second.png", "flow.png")]
    assert all(map(cv2.imwrite, paths, frames))
    subprocess.run([EXAMPLE, *paths], check=True, capture_output=True)
    hues = cv2.cvtColor(cv2.imread(paths[2]), cv2.COLOR_BGR2HSV)[..., 0] * 2.0
    errors = (hues - np.degrees(np.arctan2(truth[..., 1], truth[..., 0])) + 180) % 360 - 180
    assert np.median(np.abs(errors)) < 5
