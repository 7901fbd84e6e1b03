"""Transforms and template matching: long and awkward lengths, flat regions, and bad input."""

import clvision
import cv2
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from refusal import assert_refused
from skimage import data

METHODS = range(cv2.TM_SQDIFF, cv2.TM_CCOEFF_NORMED + 1)


def noise(*shape):
    return np.random.default_rng(shape).uniform(-1, 1, shape).astype(np.float32)


def as_complex(pixels):
    return pixels[..., 0] + 1j * pixels[..., 1]


def assert_near(got, want, part=1e-5):
    assert_allclose(got, want, rtol=0, atol=part * np.abs(want).max())


def test_every_short_length_is_transformed():
    for length in range(1, 290):
        rows = noise(5, length, 2)
        assert_near(as_complex(clvision.dft(rows, flags=cv2.DFT_ROWS)), np.fft.fft(as_complex(rows)))


@pytest.mark.parametrize(
    "shape", [(1, 1 << 18), (1, 100_003), (77_000, 1), (6, 14_400), (13_122, 10), (5, 8_198), (7_001, 9)], ids=str
)
def test_lines_longer_than_local_memory_go_there_and_back(shape):
    image = noise(*shape)
    spectrum = clvision.dft(image, flags=cv2.DFT_COMPLEX_OUTPUT)
    assert_near(as_complex(spectrum), np.fft.fft2(image.astype(np.float64)))
    assert_near(clvision.idft(spectrum, flags=cv2.DFT_REAL_OUTPUT | cv2.DFT_SCALE), image)
    assert_near(clvision.idft(clvision.dft(image), flags=cv2.DFT_SCALE), image)


def test_a_row_that_is_not_finite_spoils_no_other():
    rows = noise(4, 30)
    rows[1, 3] = np.nan
    assert_array_equal(np.isnan(clvision.dft(rows, flags=cv2.DFT_ROWS)).any(axis=1), [False, True, False, False])


def test_optimal_sizes_are_those_of_opencv():
    sizes = [*range(-2, 3000), *np.random.default_rng(0).integers(0, 2**31, 300).tolist(), 2125763999, 2125764000]
    assert [clvision.getOptimalDFTSize(size) for size in sizes] == [cv2.getOptimalDFTSize(size) for size in sizes]


def test_phase_correlation_finds_a_shift_and_keeps_its_inputs():
    photo = data.camera().astype(np.float32)
    first, second = clvision.UMat(photo[100:228, 100:260]), clvision.UMat(photo[107:235, 97:257])
    shift, response = clvision.phaseCorrelate(first, second, clvision.createHanningWindow((160, 128), cv2.CV_32F))
    assert_allclose(shift, (3, -7), atol=0.05)
    assert response > 0.8
    assert_array_equal(first.get(), photo[100:228, 100:260])


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (4, 4), (5, 8)], ids=str)
def test_phase_correlation_of_empty_images_is_that_of_opencv(shape):
    black = np.zeros(shape, np.float32)
    assert clvision.phaseCorrelate(black, black) == cv2.phaseCorrelate(black, black)


def with_flat_regions(dtype):
    photo = data.camera()[60:360, 100:420].astype(dtype)
    photo[:120, :110], photo[180:, 200:] = 0, 200
    return photo


@pytest.mark.parametrize("side", [7, 40])
@pytest.mark.parametrize("method", METHODS)
def test_flat_windows_and_the_best_match_are_those_of_opencv(method, side):
    image = with_flat_regions(np.uint8)
    templ = image[90 : 90 + side, 150 : 150 + side]
    got, want = clvision.matchTemplate(image, templ, method), cv2.matchTemplate(image, templ, method)
    for flat in np.s_[:80, :70], np.s_[180:, 200:]:
        assert_allclose(got[flat], want[flat], rtol=0, atol=1e-5 * np.abs(want).max())
    best = np.argmin if method <= cv2.TM_SQDIFF_NORMED else np.argmax
    assert best(got) == best(want)


@pytest.mark.parametrize("side", [7, 40])
@pytest.mark.parametrize(("dtype", "has_mask"), [(np.float32, False), (np.uint8, True)])
def test_flat_windows_score_as_no_match(dtype, has_mask, side):
    image = with_flat_regions(dtype) / dtype(3) if dtype == np.float32 else with_flat_regions(dtype)
    templ = image[90 : 90 + side, 150 : 150 + side]
    mask = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side)) if has_mask else None
    for method, nothing in (cv2.TM_SQDIFF_NORMED, 1), (cv2.TM_CCORR_NORMED, 0), (cv2.TM_CCOEFF_NORMED, 0):
        scores = clvision.matchTemplate(image, templ, method, mask=mask)
        assert np.isfinite(scores).all()
        assert_array_equal(scores[:80, :70], nothing)
        assert scores[90, 150] == pytest.approx(1 - nothing, abs=1e-3)
    assert_array_equal(scores[180:, 200:], 0)


@pytest.mark.parametrize("method", METHODS[1::2])
def test_a_dark_window_beside_bright_ones_keeps_its_masked_score(method):
    image = np.random.default_rng(1).integers(200, 256, (150, 200), np.uint8)
    image[:70, :90] %= 3
    templ, mask = image[10:50, 20:60], cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (40, 40))
    got, want = (module.matchTemplate(image, templ, method, mask=mask)[:30, :50] for module in (clvision, cv2))
    assert_allclose(got, want, rtol=0, atol=1e-3)


def test_a_flat_template_or_an_empty_mask_gives_no_nan():
    image, flat = with_flat_regions(np.uint8), np.full((9, 9), 77, np.uint8)
    assert_array_equal(clvision.matchTemplate(image, flat, cv2.TM_CCOEFF_NORMED), 1)
    for method in METHODS:
        for templ, mask in (flat, flat), (flat, 0 * flat), (0 * flat, None):
            assert np.isfinite(clvision.matchTemplate(image, templ, method, mask=mask)).all()


def test_a_large_filter_reads_only_the_pixels_that_it_needs():
    pixels, kernel = np.full((200, 220), np.nan, np.float32), noise(41, 41)
    pixels[10:170, 10:190] = noise(160, 180)
    view = clvision.UMat(clvision.UMat(pixels), (30, 150), (30, 170))
    want = cv2.filter2D(pixels[10:170, 10:190], -1, kernel)[20:-20, 20:-20]
    assert_near(clvision.filter2D(view, -1, kernel).get(), want)


def test_a_large_filter_spans_many_tiles():
    pixels, kernel = noise(1300, 1500), noise(33, 35)
    border = cv2.BORDER_CONSTANT
    assert_near(
        clvision.filter2D(pixels, -1, kernel, borderType=border), cv2.filter2D(pixels, -1, kernel, borderType=border)
    )


REAL, BYTES = noise(6, 8), np.ones((6, 8), np.uint8)
REFUSED = [
    (lambda dst: clvision.dft(BYTES, dst), "src is 8x6 CV_8UC1; its depth must be CV_32F or CV_64F"),
    (lambda dst: clvision.dft(noise(6, 8, 3), dst), "its number of channels must be 1 or 2"),
    (lambda dst: clvision.dft(REAL, dst, cv2.DFT_COMPLEX_INPUT), "its number of channels must be 2"),
    (lambda dst: clvision.dft(REAL[:0], dst), "src is empty"),
    (lambda dst: clvision.idft(REAL, dst, 8), r"flags is 9; it must be 0 or a sum of DFT_INVERSE \(1\)"),
    (lambda dst: clvision.dft(noise(6, 1), dst, 0, 2), "nonzeroRows is 2; for src, which is a single column"),
    (lambda dst: clvision.mulSpectrums(REAL, noise(6, 8, 2), 0, dst), "b is 8x6 CV_32FC2; its channels must match a"),
    (lambda dst: clvision.mulSpectrums(REAL, REAL, -1, dst), "flags is -1"),
    (lambda dst: clvision.phaseCorrelate(REAL, REAL[:3]), "src2 is 8x3 CV_32FC1; its size must match src1"),
    (lambda dst: clvision.phaseCorrelate(REAL, REAL, BYTES), "window is 8x6 CV_8UC1; its depth must match src1"),
    (lambda dst: clvision.createHanningWindow((1, 5), cv2.CV_32F, dst), "winSize is 1x5; each side must be at least 2"),
    (lambda dst: clvision.createHanningWindow((5, 5), cv2.CV_8U, dst), "type is CV_8UC1; it must be CV_32FC1 or"),
    (lambda dst: clvision.matchTemplate(REAL, noise(7, 3), 0, dst), "templ is 3x7 CV_32FC1; it must fit inside image"),
    (lambda dst: clvision.matchTemplate(REAL[:3], REAL, 0, dst, BYTES), "templ is 8x6 CV_32FC1; it must fit inside"),
    (lambda dst: clvision.matchTemplate(REAL, BYTES, 0, dst), "templ is 8x6 CV_8UC1; its type must match image"),
    (lambda dst: clvision.matchTemplate(REAL, REAL, 6, dst), r"method is 6; it must be TM_SQDIFF \(0\)"),
    (
        lambda dst: clvision.matchTemplate(REAL, REAL, 0, dst, BYTES[:2]),
        "mask is 8x2 CV_8UC1; its size must match templ",
    ),
    (
        lambda dst: clvision.matchTemplate(REAL, REAL, 0, dst, noise(6, 8, 2)),
        "mask is 8x6 CV_32FC2; it must have 1 chan",
    ),
]


@pytest.mark.parametrize(("call", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_bad_input_is_refused(call, message):
    assert_refused(call, message, REAL)
