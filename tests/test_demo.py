"""The C demo, which scripts/test builds first."""

import subprocess
from pathlib import Path

import cv2
import numpy as np
import pytest

ROOT = Path(__file__).parent.parent
DEMO, PHOTO = ROOT / "build/examples/edges", ROOT / "examples/edges/astronaut.png"
pytestmark = pytest.mark.skipif(not DEMO.exists(), reason="scripts/demo builds it")


def edges_of(photo, folder):
    subprocess.run([DEMO, photo, folder / "edges.png"], check=True, capture_output=True)
    return cv2.imread(folder / "edges.png", cv2.IMREAD_UNCHANGED)


def opencvs_edges(photo):
    return cv2.Canny(cv2.GaussianBlur(cv2.cvtColor(cv2.imread(photo), cv2.COLOR_BGR2GRAY), (5, 5), 0), 60, 160)


def test_the_default_photos_edges_equal_opencvs(tmp_path):
    assert np.array_equal(edges_of(PHOTO, tmp_path), opencvs_edges(PHOTO))


@pytest.mark.parametrize("name", ["gray.png", "alpha é.png", "16-bit.png"])
def test_any_photos_edges_equal_opencvs(name, tmp_path):
    pixels = cv2.imread(PHOTO)[3:300, 10:411]
    pixels = {
        "gray.png": pixels[..., 1],
        "alpha é.png": cv2.cvtColor(pixels, cv2.COLOR_BGR2BGRA),
        "16-bit.png": pixels * np.uint16(257),
    }.get(name, pixels)
    cv2.imwrite(tmp_path / name, pixels)
    assert np.array_equal(edges_of(tmp_path / name, tmp_path), opencvs_edges(tmp_path / name))


def test_a_jpegs_edges_differ_only_as_its_decoders_do(tmp_path):
    cv2.imwrite(tmp_path / "photo.JPG", cv2.imread(PHOTO))
    got, want = edges_of(tmp_path / "photo.JPG", tmp_path), opencvs_edges(tmp_path / "photo.JPG")
    assert np.count_nonzero(got != want) < 0.05 * np.count_nonzero(want)


def test_a_file_that_is_no_picture_is_named(tmp_path):
    done = subprocess.run([DEMO, __file__, tmp_path / "edges.png"], capture_output=True, text=True, check=False)
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert f"cannot read {__file__}" in done.stderr
