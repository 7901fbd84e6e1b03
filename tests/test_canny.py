"""Hysteresis on shapes that random images do not hold."""

import clvision as cv
import cv2
import numpy as np
import pytest


def snake(rows, cols):
    """Gradients whose candidates are one winding line of weak pixels over the whole image."""
    dx, dy = np.zeros((2, rows, cols), np.int16)
    dy[::4] = 10
    for turn, top in enumerate(range(0, rows - 4, 4)):
        dx[top + 1 : top + 4, -1 if turn % 2 == 0 else 0] = 10
    return dx, dy


@pytest.mark.parametrize("strong_row", [0, 200, 400, None])
@pytest.mark.parametrize("is_transposed", [False, True])
def test_one_strong_pixel_lights_an_edge_of_any_length(strong_row, is_transposed):
    dx, dy = snake(401, 1001)
    if strong_row is not None:
        dy[strong_row, 500] = 99
    if is_transposed:
        dx, dy = dy.T.copy(), dx.T.copy()
    edges = cv.Canny(dx, dy, 5, 50)
    assert np.array_equal(edges, cv2.Canny(dx, dy, 5, 50))
    assert (np.count_nonzero(edges) > 100_000) == (strong_row is not None)


def test_dense_weak_noise_gives_the_same_edges_on_every_run():
    image = cv2.GaussianBlur(np.random.default_rng(2).integers(0, 256, (600, 900), np.uint8), (5, 5), 0.5)
    device, want = cv.UMat(image), cv2.Canny(image, 20, 620)
    assert want.any()
    for _ in range(5):
        assert np.array_equal(cv.Canny(device, 20, 620).get(), want)
