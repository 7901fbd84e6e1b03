"""The background models over a long video, and with bad input."""

import clvision as cv
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from refusal import assert_refused
from skimage import data

FACTORIES = ("createBackgroundSubtractorMOG2", "createBackgroundSubtractorKNN")
SCENE = data.astronaut()[::6, ::4].copy()


def video(count):
    """A noisy scene, which a box and its shadow cross."""
    rng = np.random.default_rng(0)
    for index in range(count):
        frame, x = SCENE + rng.normal(0, 3, SCENE.shape), 2 * index % 110
        frame[20:45, x : x + 14] = (30, 200, 90)
        frame[45:60, x : x + 14] *= 0.7
        yield np.clip(frame, 0, 255).astype(np.uint8)


@pytest.mark.parametrize("rate", [-1, 0.01])
@pytest.mark.parametrize(("factory", "allowed"), [(FACTORIES[0], 0.001), (FACTORIES[1], 0.03)])
def test_a_long_video_is_labelled_as_by_opencv(factory, allowed, rate):
    cv2.setRNGSeed(0)
    ours, theirs = getattr(cv, factory)(), getattr(cv2, factory)()
    masks = np.array([(ours.apply(frame, None, rate), theirs.apply(frame, None, rate)) for frame in video(300)])
    assert (masks[:, 0] != masks[:, 1]).mean() <= allowed
    assert set(np.unique(masks[-1, 0])) == {0, 127, 255}
    errors = [cv2.absdiff(model.getBackgroundImage(), SCENE).mean() for model in (ours, theirs)]
    assert errors[0] <= 1.1 * errors[1]


@pytest.mark.parametrize("factory", FACTORIES)
def test_a_pipeline_learns_as_the_calls_do_from_the_first_frame(factory):
    direct, recorded = getattr(cv, factory)(), getattr(cv, factory)()
    pipeline = cv.Pipeline(
        lambda frame, rate: (recorded.apply(frame, None, rate), recorded.getBackgroundImage(cv.UMat()))
    )
    for frame, rate in zip(video(42), [*[-1] * 20, 1] * 2, strict=True):
        mask, background = pipeline(frame, rate)
        assert_array_equal(mask, direct.apply(frame, None, rate))
        assert_array_equal(background, direct.getBackgroundImage())


@pytest.mark.parametrize("factory", FACTORIES)
def test_a_rate_of_zero_learns_nothing(factory):
    model, other = getattr(cv, factory)(detectShadows=False), SCENE ^ 128
    for _ in range(10):
        model.apply(SCENE)
    for _ in range(30):
        assert model.apply(other, None, 0).all()
    assert not model.apply(SCENE, None, 0).any()


@pytest.mark.parametrize("factory", FACTORIES)
def test_a_mask_after_the_frame_is_the_output_unless_another_follows(factory):
    model, given = getattr(cv, factory)(), np.ones(SCENE.shape[:2], np.uint8)
    for _ in range(10):
        model.apply(SCENE)
    assert model.apply(SCENE, knownForegroundMask=given).all()
    assert model.apply(SCENE, given, given.copy()).all()
    assert model.apply(SCENE, given, 0.1) is given
    assert not given.any()


@pytest.mark.parametrize("factory", FACTORIES)
def test_another_kind_of_frame_needs_a_rate_of_one(factory):
    model = getattr(cv, factory)()
    assert model.getBackgroundImage() is None
    model.apply(SCENE)
    for other in (SCENE[1:], SCENE[..., 0].copy()):
        assert_refused(lambda dst, other=other: model.apply(other, dst), "must match the earlier frames", SCENE)
    assert_array_equal(model.apply(SCENE[1:], None, 1), getattr(cv, factory)().apply(SCENE[1:]))


@pytest.mark.parametrize("factory", FACTORIES)
def test_settings_start_as_opencvs_and_read_back(factory):
    ours, theirs = getattr(cv, factory)(), getattr(cv2, factory)()
    names = [name[3:] for name in dir(theirs) if name.startswith("set")]
    for index, name in enumerate(names):
        assert getattr(ours, f"get{name}")() == getattr(theirs, f"get{name}")()
        for model in (ours, theirs):
            getattr(model, f"set{name}")(False if name == "DetectShadows" else index + 3)
    assert [getattr(ours, f"get{name}")() for name in names] == [getattr(theirs, f"get{name}")() for name in names]


@pytest.mark.parametrize(("factory", "setter"), [(FACTORIES[0], "setNMixtures"), (FACTORIES[1], "setNSamples")])
def test_a_larger_model_starts_afresh(factory, setter):
    used, fresh = getattr(cv, factory)(), getattr(cv, factory)()
    used.apply(SCENE)
    for model in (used, fresh):
        getattr(model, setter)(20)
    for frame in video(6):
        assert_array_equal(used.apply(frame), fresh.apply(frame))


MOG2, KNN = cv.createBackgroundSubtractorMOG2, cv.createBackgroundSubtractorKNN


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda dst: MOG2().apply(SCENE[:0], dst), "image is empty"),
        (lambda dst: MOG2().apply(SCENE, dst, np.nan), "learningRate is NaN"),
        (lambda dst: MOG2().apply(SCENE, SCENE[1:, :, 0].copy(), dst), "knownForegroundMask is .* must match image"),
        (lambda dst: KNN().apply(SCENE, SCENE, dst), "knownForegroundMask is .* channels must be 1"),
        (lambda dst: KNN().apply(SCENE.astype(np.float32), dst), "its depth must be CV_8U"),
        (lambda _: MOG2(varThreshold=np.nan), "varThreshold is NaN"),
        (lambda _: KNN(dist2Threshold=np.nan), "dist2Threshold is NaN"),
        (lambda _: MOG2().setHistory(0), "history is 0"),
        (lambda _: MOG2().setNMixtures(256), "nmixtures is 256; it must be 1 to 255"),
        (lambda _: MOG2().setVarInit(-1), "varInit is -1"),
        (lambda _: KNN().setNSamples(0), "_nN is 0; it must be 1 to 255"),
        (lambda _: KNN().setShadowValue(256), "value is 256; it must be 0 to 255"),
    ],
)
def test_bad_input_is_refused(call, message):
    assert_refused(call, message, SCENE)
