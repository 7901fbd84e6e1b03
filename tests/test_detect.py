"""The detectors on real models, at their limits, and on bad input."""

import child
import clvision as cv
import cv2
import models
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

GRAY = cv2.cvtColor(models.astronaut(), cv2.COLOR_BGR2GRAY)
SMALL_HOG = ((24, 32), (16, 16), (8, 8), (8, 8), 9)


def people(module, added_bias=0):
    hog, weights = module.HOGDescriptor(), module.HOGDescriptor_getDefaultPeopleDetector()
    weights[-1] += added_bias
    hog.setSVMDetector(weights)
    return hog


def edge_cascade(threshold=0):
    classifier = cv.CascadeClassifier()
    classifier.loadFromMemory(models.EDGE_CASCADE.replace("Threshold: 0", f"Threshold: {threshold}").encode())
    return classifier


@pytest.mark.parametrize("name", models.CASCADES)
def test_every_cascade_of_opencv_data_gives_opencvs_windows(name, tmp_path):
    """The picture holds nothing for some of them, but their first stages pass many windows."""
    (cut := tmp_path / "cut.xml").write_text(models.first_stages(name, 3))
    for path in (models.CASCADES[name], cut):
        both = [module.CascadeClassifier(str(path)) for module in (cv, cv2)]
        assert len({(each.empty(), each.getOriginalWindowSize(), each.getFeatureType()) for each in both}) == 1
        got, want = (each.detectMultiScale3(GRAY[:230, 120:340], 1.2, 0, outputRejectLevels=True) for each in both)
        assert_array_equal(np.column_stack(models.in_order(*got)), np.column_stack(models.in_order(*want)))
    assert len(want[0]) > 0


def test_results_have_cv2s_shapes():
    classifier = cv.CascadeClassifier(models.CASCADES[models.STUMPS])
    boxes, counts = classifier.detectMultiScale2(GRAY, 1.4)
    assert (boxes.tolist(), boxes.dtype, counts.tolist()) == ([[178, 68, 92, 92]], np.int32, [9])
    assert classifier.detectMultiScale3(GRAY, 1.4)[1:] == ((), ())
    assert classifier.detectMultiScale(GRAY[:23]) == ()
    assert cv.HOGDescriptor().detect(GRAY) == people(cv).detectMultiScale(GRAY[:127]) == ((), ())
    assert cv.HOGDescriptor().compute(GRAY[:127]) == ()


def test_no_window_is_dropped_however_many_there_are():
    noise = np.random.default_rng(1).integers(0, 256, (408, 408), np.uint8)
    boxes = edge_cascade(threshold=-5).detectMultiScale(noise, 1.5, 0, maxSize=(8, 8))
    assert boxes.tolist() == [[x, y, 8, 8] for y in range(0, 401, 2) for x in range(0, 401, 2)]
    assert len(edge_cascade(threshold=-5).detectMultiScale(noise, 1.5, 3, maxSize=(8, 8))) == 0


def test_splitting_the_work_changes_no_result():
    code = f"""
        image = np.random.default_rng(1).integers(0, 256, (90, 120), np.uint8)
        classifier, hog = cv.CascadeClassifier(), cv.HOGDescriptor(*{SMALL_HOG})
        classifier.loadFromMemory({models.first_stages(models.LBP, 2).encode()!r})
        hog.setSVMDetector(np.sin(np.arange(216)))
        found = classifier.detectMultiScale(image, 1.2, 0), *hog.detectMultiScale(image, 1, (2, 2), groupThreshold=0)
        print([(len(each), hash(tuple(each.ravel().tolist()))) for each in found])
    """
    assert child.run(code, CLVISION_TUNE="pyramid.atlas_pixels=15000,hog.batch_vectors=1") == child.run(code)


def test_the_people_detectors_are_opencvs():
    for name in ("getDefaultPeopleDetector", "getDaimlerPeopleDetector"):
        assert_array_equal(getattr(cv.HOGDescriptor, name)(), getattr(cv2.HOGDescriptor, name)())


@pytest.mark.parametrize("shifts", [False, True])
def test_both_groupings_find_opencvs_people(shifts):
    options = {"padding": (16, 16), "groupThreshold": 0.05 if shifts else 2, "useMeanshiftGrouping": shifts}
    with models.one_thread():
        got, want = (people(each, 1.5).detectMultiScale(GRAY[200:, :300], **options) for each in (cv, cv2))
    assert len(want[0]) > 2
    # A mode at a lone window is a whole number that rounding errors move either way.
    assert_allclose(got[0], want[0], atol=shifts)
    assert_allclose(got[1], want[1], atol=1e-3)


def test_a_hog_of_a_view_reads_the_parent():
    hog, whole = cv.HOGDescriptor(*SMALL_HOG), cv2.HOGDescriptor(*SMALL_HOG)
    view = cv.UMat(cv.UMat(GRAY), (3, 43), (50, 90))
    places = [(-8, -8), (5, 7), (24, 16)]
    want = whole.compute(GRAY, (8, 8), (8, 8), [(x + 50, y + 3) for x, y in places])
    assert_allclose(hog.compute(view, (8, 8), (8, 8), places), want, atol=1e-4)


def test_each_hog_has_its_own_cap():
    """OpenCV keeps the first cap that it meets, so the reference needs a process of its own."""
    arguments, image = (*SMALL_HOG, 1, -1, 0, 0.08), np.arange(1200, dtype=np.uint8).reshape(40, 30)
    code = f"import cv2; print(*cv2.HOGDescriptor(*{arguments}).compute(pixels.reshape(40, 30)))"
    cv.HOGDescriptor(*SMALL_HOG).compute(image)
    assert_allclose(cv.HOGDescriptor(*arguments).compute(image), np.float32(child.run(code).split()), atol=1e-4)


def test_a_huge_list_of_rectangles_is_grouped_at_once():
    corners = np.mgrid[:200, :200].reshape(2, -1).T * 50
    boxes = np.repeat(np.column_stack([corners, np.full_like(corners, 20)]), 3, axis=0).astype(np.int32)
    grouped, counts = cv.groupRectangles(boxes, 2)
    assert_array_equal(grouped, boxes[::3])
    assert set(counts) == {3}
    assert cv.groupRectangles([(2**31 - 1,) * 4] * 2, 1, 1e300)[1].tolist() == [2]


def many_levels():
    return cv.HOGDescriptor(*SMALL_HOG, _nlevels=2**31 - 1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cv.CascadeClassifier().detectMultiScale(GRAY), "detectMultiScale: the classifier is empty"),
        (lambda: cv.CascadeClassifier().loadFromMemory("text"), "contents is 'text'; it must be bytes"),
        (lambda: edge_cascade().detectMultiScale(GRAY[:0]), "image is empty"),
        (lambda: edge_cascade().detectMultiScale(np.float32(GRAY)), "its depth must be CV_8U"),
        (lambda: edge_cascade().detectMultiScale(np.dstack([GRAY] * 2)), "channels must be 1, 3 or 4"),
        (lambda: edge_cascade().detectMultiScale(np.zeros((1, 2**20 + 1), np.uint8)), "1048576 pixels on a side"),
        (lambda: edge_cascade().detectMultiScale(GRAY, 1), "scaleFactor is 1; it must be greater than 1"),
        (lambda: edge_cascade().detectMultiScale(GRAY, np.nan), "scaleFactor is NaN"),
        (lambda: edge_cascade().detectMultiScale(GRAY, 1 + 1e-12), "at most 10000 scales"),
        (lambda: edge_cascade().detectMultiScale(GRAY, minSize=(-1, 5)), "minSize is -1x5"),
        (lambda: cv.groupRectangles([(0, 0, -1, 1)], 1), r"rectList\[0\] is -1x1"),
        (lambda: cv.groupRectangles([], 1, np.nan), "eps is NaN"),
        (lambda: cv.HOGDescriptor((64, 0), *SMALL_HOG[1:]), "winSize is 64x0; each side must be 1 to 4096"),
        (lambda: cv.HOGDescriptor((20, 32), *SMALL_HOG[1:]), "winSize is 20x32; it must be blockSize, 16x16, plus"),
        (lambda: cv.HOGDescriptor(*SMALL_HOG[:3], (5, 8), 9), "blockSize is 16x16; it must be a multiple of cellSize"),
        (lambda: cv.HOGDescriptor(*SMALL_HOG[:4], 257), "nbins is 257"),
        (lambda: cv.HOGDescriptor((4096, 4096), (2048, 2048), (1, 1), (1, 1), 256), "the limit is 1048576"),
        (lambda: cv.HOGDescriptor(*SMALL_HOG, _winSigma=np.nan), "winSigma is NaN"),
        (lambda: cv.HOGDescriptor(*SMALL_HOG, _L2HysThreshold=-1), "L2HysThreshold is -1"),
        (lambda: cv.HOGDescriptor().setSVMDetector(np.ones(5)), "svmdetector has 5 values; it must have .* 3780"),
        (lambda: cv.HOGDescriptor().setSVMDetector(np.full(3780, np.inf)), "svmdetector has inf at index 0"),
        (lambda: people(cv).compute(np.dstack([GRAY] * 4)), "channels must be 1 or 3"),
        (lambda: people(cv).compute(GRAY, (0, 8)), "winStride is 0x8"),
        (lambda: people(cv).compute(GRAY, (1, 1), (200, 200)), "there may be 1073741824 in all"),
        (lambda: people(cv).detect(GRAY, padding=(2**31 - 1,) * 2), "img with its padding is"),
        (lambda: people(cv).detect(GRAY, np.nan), "hitThreshold is NaN"),
        (lambda: people(cv).detectMultiScale(GRAY, scale=np.nan), "scale is NaN"),
        (lambda: people(cv).detectMultiScale(GRAY, groupThreshold=np.nan), "groupThreshold is NaN"),
        (lambda: many_levels().detectMultiScale(GRAY, scale=1 + 1e-9), "at most 10000 scales"),
        (lambda: people(cv).detectMultiScale(GRAY, -99, useMeanshiftGrouping=True), "at most 10000 may"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(cv.error, match=message) as failure:
        call()
    assert failure.value.code == cv.ERROR_INVALID_ARGUMENT


def test_extreme_but_valid_arguments_give_results():
    most, image = (2**31 - 1,) * 2, GRAY[:140, :80]
    assert edge_cascade(-5).detectMultiScale(GRAY, np.inf, -7, -1, most, most)[0, 2] == 8
    assert len(people(cv).detect(image, -np.inf, most, searchLocations=[(0, 0), most, (-(2**31), 0)])[0]) == 1
    assert len(people(cv).detectMultiScale(image, -np.inf, most, scale=np.inf, groupThreshold=-np.inf)[0]) == 1
    assert np.isfinite(cv.HOGDescriptor(*SMALL_HOG[:4], 256, 1, 1e-300, 0, np.inf).compute(image)).all()
