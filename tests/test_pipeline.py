import pickle
import threading

import child
import clvision as cv
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from pixels import noise

SQUARE = np.ones((5, 5), np.uint8)


def motion(frame, background, cv=cv):
    smooth = cv.GaussianBlur(cv.cvtColor(frame, cv.COLOR_BGR2GRAY), (5, 5), 0)
    moved = cv.threshold(cv.absdiff(smooth, background), 150, 255, cv.THRESH_BINARY)[1]
    return cv.countNonZero(cv.dilate(moved, SQUARE))


def brighten(image, amount=10):
    return cv.bitwise_not(cv.add(image, amount))


def test_the_motion_mask_is_three_launches_and_follows_new_shapes():
    pipeline = cv.Pipeline(motion)
    for seed, size in enumerate([(60, 83), (60, 83), (7, 5), (60, 83)]):
        frame, background = noise(*size, 3, seed=seed), noise(*size, seed=seed + 9)
        count = pipeline(cv.UMat(frame), cv.UMat(background))
        assert (type(count), count, pipeline.launches) == (int, motion(frame, background, cv2), 3)


@pytest.mark.parametrize(
    "function",
    [
        brighten,
        lambda a: cv.sumElems(brighten(a)),
        lambda a: brighten(cv.resize(a, (50, 40))),
        lambda a: cv.resize(brighten(a), (5, 4)),
        lambda a: brighten(cv.erode(brighten(a), None)),
        lambda a: cv.add(cv.GaussianBlur(smooth := brighten(a), (3, 3), 0, smooth), 1, smooth),
    ],
)
def test_formulas_join_each_other_and_the_loads_and_stores_of_engines(function):
    pipeline, image = cv.Pipeline(function), noise(45, 67, seed=1)
    assert_array_equal(pipeline(image), function(image))
    assert pipeline.launches == 1


def test_it_records_once_for_each_shape_type_and_constant():
    calls = []
    pipeline = cv.Pipeline(lambda image, amount: calls.append(0) or brighten(image, amount))
    for image, amount in [
        (noise(4, 5, seed=1), 1),
        (noise(4, 5, seed=2), 1),
        (noise(5, 4, seed=3), 1),
        (noise(4, 5, seed=4), 2),
    ] * 2:
        assert_array_equal(pipeline(image, amount=amount), brighten(image, amount))
    assert len(calls) == 3


def test_results_keep_their_structure_and_outlive_later_runs():
    def function(images):
        least, _, place, _ = cv.minMaxLoc(images[0])
        return {
            "same": images[1],
            "new": [brighten(images[0]), None],
            "least": (least, place),
            "n": cv.hasNonZero(images[1]),
        }

    pipeline, images = (
        cv.Pipeline(function),
        [[cv.UMat(noise(6, 9, seed=seed + at)) for at in (0, 5)] for seed in range(3)],
    )
    for got, given in zip([pipeline(given) for given in images], images, strict=True):
        want = function(given)
        assert (got["least"], got["n"], got["new"][1]) == (want["least"], True, None)
        assert_array_equal([got["same"].get(), got["new"][0].get()], [want["same"].get(), want["new"][0].get()])


def test_a_captured_matrix_is_read_and_written_by_each_run_alone():
    total, first = cv.UMat(np.zeros((6, 9), np.float32)), cv.UMat(noise(6, 9, seed=1))
    pipeline = cv.Pipeline(lambda image: cv.accumulate(cv.min(image, first), total))
    pipeline.warmUp(first)
    assert not total.get().any()
    pipeline(first)
    first.upload(noise(6, 9, seed=2))
    pipeline(cv.UMat(noise(6, 9, seed=3)))
    assert_array_equal(
        total.get(), noise(6, 9, seed=1).astype(int) + np.minimum(noise(6, 9, seed=2), noise(6, 9, seed=3))
    )


@pytest.mark.parametrize("rate", [-1, 1])
def test_a_background_model_learns_from_each_run(rate):
    recorded, eager = cv.createBackgroundSubtractorMOG2(), cv.createBackgroundSubtractorMOG2()
    pipeline = cv.Pipeline(lambda frame: recorded.apply(frame, learningRate=rate))
    for seed in (1, 1, 2, 1):
        assert_array_equal(pipeline(noise(6, 9, seed=seed)), eager.apply(noise(6, 9, seed=seed), learningRate=rate))
    assert_array_equal(recorded.getBackgroundImage(), eager.getBackgroundImage())


def test_an_upload_in_the_function_is_fresh_in_every_run():
    def function(image):
        start = cv.UMat(noise(6, 9, seed=7))
        return cv.add(start, image, start), cv.subtract(image, noise(6, 9, seed=8)), cv.UMat(noise(6, 9, seed=9))

    pipeline, image = cv.Pipeline(function), cv.UMat(noise(6, 9, seed=1))
    for _ in range(2):
        results = pipeline(image)
        assert_array_equal([it.get() for it in results], [it.get() for it in function(image)])
        cv.bitwise_not(results[2], results[2])


def test_a_written_input_changes_and_must_be_apart_from_the_others():
    pipeline, (one, two) = cv.Pipeline(lambda a, b: cv.subtract(a, b, a)), noise(2, 6, 9, seed=1)
    want = cv2.subtract(one, two)
    pipeline(one, two)
    assert_array_equal(one, want)
    with pytest.raises(cv.error, match="shares its buffer with another matrix"):
        pipeline(*[cv.UMat(one)] * 2)


def test_a_view_reads_its_own_parent():
    pipeline, parent = cv.Pipeline(lambda view: cv.GaussianBlur(view, (3, 3), 0)), noise(20, 20, seed=1)
    for corner in (1, 4):
        got = pipeline(cv.UMat(cv.UMat(parent), (corner, corner, 9, 9))).get()
        assert_array_equal(got, cv2.GaussianBlur(parent, (3, 3), 0)[corner : corner + 9, corner : corner + 9])


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda a: a if cv.countNonZero(a) > 3 else None, "uses a reduction's value on the host"),
        (lambda a: cv.add(a, cv.mean(a)[0] / 2), "uses a reduction's value on the host"),
        (lambda a: cv.add(a, cv.mean(a)), "src2 is .*it must be a number"),
        (lambda a: a.get(), "download: the call needs a result of the device on the host, which is not possible while"),
        (lambda a: cv.findNonZero(a), "findNonZero: the call needs a result of the device on the host"),
        (lambda a: a.upload(noise(6, 9, seed=1)), "uploads into a matrix that is not new"),
        (lambda a: a.handle(), "needs the matrix's cl_mem"),
    ],
)
def test_using_a_result_on_the_host_is_refused_and_later_calls_are_eager(function, message):
    with pytest.raises(cv.error, match=message):
        cv.Pipeline(function)(cv.UMat(noise(6, 9, seed=1)))
    assert cv.countNonZero(np.ones((2, 3), np.uint8)) == 6


def test_a_matrix_that_escapes_a_recording_holds_no_pixels_but_can_be_an_output():
    escaped, image = [], noise(6, 9, seed=1)
    cv.Pipeline(lambda a: escaped.append(brighten(a)))(image)
    with pytest.raises(cv.error, match="holds no pixels"):
        cv.bitwise_not(escaped[0])
    assert_array_equal(cv.bitwise_not(image, escaped[0]).get(), ~image)


def test_pipelines_nest_and_other_threads_stay_eager():
    inner, image, seen = cv.Pipeline(brighten), noise(6, 9, seed=1), []

    def function(a):
        thread = threading.Thread(target=lambda: seen.append(inner(image)))
        thread.start()
        thread.join()
        return inner(inner(a))

    outer = cv.Pipeline(function)
    assert_array_equal([outer(image), seen[0]], [brighten(brighten(image)), brighten(image)])
    assert outer.launches == 1


def test_intermediates_share_memory():
    code = """
        def function(image):
            for _ in range(40):
                image = cv.flip(image, 1)
            return image
        assert np.array_equal(cv.Pipeline(function)(np.eye(512, dtype=np.uint8)), np.eye(512))
        print(cv.ocl.pooledBytes() >> 18)
    """
    assert child.run(code) == "3"


def test_pipelines_and_errors_pickle():
    pipeline, image = cv.Pipeline(brighten), noise(6, 9, seed=1)
    assert_array_equal(pipeline(image), pickle.loads(pickle.dumps(pipeline))(image))
    with pytest.raises(cv.error, match="an argument is <object") as refusal:
        pipeline(object())
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (type(copy), str(copy), copy.code) == (cv.error, str(refusal.value), cv.ERROR_INVALID_ARGUMENT)


def test_after_a_warm_up_a_run_compiles_nothing(tmp_path):
    code = """
        import os, pathlib
        files = lambda: sorted(pathlib.Path(os.environ["POCL_CACHE_DIR"]).rglob("*.so"))
        pipeline = cv.Pipeline(lambda a: cv.bitwise_not(cv.add(a, a)))
        pipeline.warmUp(cv.UMat(30, 40, cv.CV_8U))
        compiled = files()
        assert np.array_equal(pipeline(pixels), 255 - np.minimum(2 * pixels.astype(int), 255)) and files() == compiled
        print(len(compiled) > 0)
    """
    assert child.run(code, POCL_CACHE_DIR=tmp_path, OPENCV_OPENCL_DEVICE=":CPU:") == "True"
