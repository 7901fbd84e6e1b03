"""meanShift and CamShift: special windows and bad input."""

import clvision as cv
import cv2
import numpy as np
import pytest

CRITERIA = (cv.TERM_CRITERIA_COUNT | cv.TERM_CRITERIA_EPS, 10, 1)
BLANK = np.zeros((30, 40), np.uint8)


@pytest.mark.parametrize("name", ["meanShift", "CamShift"])
@pytest.mark.parametrize("window", [(5, 5, 9, 9), (-4, 25, 9, 9), (70, 5, 9, 9)])
@pytest.mark.parametrize("image", [BLANK, np.pad(np.full((4, 9), 200, np.uint8), ((13, 13), (14, 17)))])
def test_blank_images_and_windows_outside_give_opencvs_results(name, window, image):
    (got, got_window), (want, want_window) = (getattr(module, name)(image, window, CRITERIA) for module in (cv, cv2))
    assert got_window == want_window
    assert np.hstack(got) == pytest.approx(np.hstack(want)) if name == "CamShift" else got == want


def test_nan_leaves_the_window_in_the_image():
    _, (x, y, width, height) = cv.CamShift(np.full((30, 40), np.nan, np.float32), (5, 5, 9, 9), CRITERIA)
    assert 0 <= x < x + width <= 40 and 0 <= y < y + height <= 30


@pytest.mark.parametrize("track", [cv.meanShift, cv.CamShift])
@pytest.mark.parametrize(
    ("image", "window", "criteria", "message"),
    [
        (np.dstack([BLANK] * 3), (0, 0, 5, 5), CRITERIA, "probImage is .*channels"),
        (BLANK.astype(np.int32), (0, 0, 5, 5), CRITERIA, "probImage is .*depth"),
        (BLANK, (0, 0, 0, 5), CRITERIA, "window is 0x5"),
        (BLANK, (0, 0, 5), CRITERIA, "window"),
        (BLANK, (0, 0, 5, 5), (1, 2**31 - 1, 0), "criteria.maxCount is 2147483647"),
        (BLANK, (0, 0, 5, 5), (2, 1, np.nan), "criteria.epsilon is NaN"),
    ],
)
def test_bad_input_is_refused(track, image, window, criteria, message):
    with pytest.raises(cv.error, match=message):
        track(image, window, criteria)
