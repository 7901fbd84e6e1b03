"""Optical flow: what the conformance cases do not reach, and bad input."""

import functools

import clvision as cv
import cv2
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from refusal import assert_refused
from skimage import data

FIRST = data.camera()[100:220, 180:340].copy()
SECOND = data.camera()[99:219, 178:338].copy()
FLOW = np.full((120, 160, 2), (1.5, 1), np.float32)
POINTS = np.float32([[x, y] for x in (0, 3.5, 80, 159) for y in (0, 60.25, 119)])
FARNEBACK = {"pyr_scale": 0.5, "levels": 1, "winsize": 15, "iterations": 2, "poly_n": 5, "poly_sigma": 1.1, "flags": 0}
CLASSES = ("SparsePyrLKOpticalFlow", "FarnebackOpticalFlow", "DISOpticalFlow", "VariationalRefinement")


def farneback(flow, prev=FIRST, next=SECOND, **changes):
    return cv.calcOpticalFlowFarneback(prev, next, flow, **FARNEBACK | changes)


def track(found, first=FIRST, second=SECOND, points=POINTS, **options):
    return cv.calcOpticalFlowPyrLK(first, second, points, found, **options)


def dis(flow, first=FIRST, second=SECOND, **settings):
    method = cv.DISOpticalFlow_create()
    for name, value in settings.items():
        getattr(method, f"set{name}")(value)
    return method.calc(first, second, flow)


def refine(flow, first=FIRST, second=SECOND):
    return cv.VariationalRefinement_create().calc(first, second, flow)


FROM_A_GUESS = [functools.partial(farneback, flags=cv.OPTFLOW_USE_INITIAL_FLOW), dis, refine]


def settings_of(method):
    return {name: getattr(method, name)() for name in dir(method) if name.startswith("get") and "Name" not in name}


@pytest.mark.parametrize(
    ("name", "arguments"), [*((name, ()) for name in CLASSES), *((CLASSES[2], (n,)) for n in (0, 2))]
)
def test_a_class_has_opencvs_settings(name, arguments):
    ours, theirs = (getattr(module, name).create(*arguments) for module in (cv, cv2))
    for getter, value in settings_of(theirs).items():
        assert settings_of(ours) == settings_of(theirs)
        changed = {bool: not value, int: 4, float: 0.25, tuple: (1, 7, 0.5) if "Term" in getter else (5, 7)}[
            type(value)
        ]
        for method in (ours, theirs):
            getattr(method, f"s{getter[1:]}")(changed)
    assert settings_of(ours) == settings_of(theirs)


@pytest.mark.parametrize("name", CLASSES)
def test_a_refused_setting_changes_nothing(name):
    method = getattr(cv, name).create()
    before = settings_of(method)
    for getter, value in before.items():
        if bad := {int: -2, float: np.nan}.get(type(value)):
            with pytest.raises(cv.error, match=r" is (-2|NaN); it must be"):
                getattr(method, f"s{getter[1:]}")(bad)
    assert settings_of(method) == before


def test_the_tracker_reads_a_views_parent_and_so_does_its_pyramid():
    # From Python, only a UMat can be a view for OpenCV. With OpenCL off it takes the CPU path.
    parents = data.camera()[95:225, 150:370].copy(), data.camera()[94:224, 148:368].copy()
    ours, theirs = ([module.UMat(module.UMat(each), (5, 125), (30, 190)) for each in parents] for module in (cv, cv2))
    want = cv2.calcOpticalFlowPyrLK(*theirs, POINTS, None)[0].get()
    assert np.abs(want - track(None)[0]).max() > 0.1
    assert_allclose(track(None, *ours)[0].get(), want, atol=0.01)
    pyramids = [cv.buildOpticalFlowPyramid(view, (21, 21), 3)[1] for view in ours]
    assert_allclose(track(None, *pyramids)[0].get(), want, atol=0.01)


@pytest.mark.parametrize("border", [cv.BORDER_CONSTANT, cv.BORDER_REPLICATE])
def test_the_tracker_sees_a_pyramids_own_border(border):
    def built(frame):
        return cv.buildOpticalFlowPyramid(cv.UMat(frame), (21, 21), 0, pyrBorder=border)[1]

    def framed(frame):
        return cv2.UMat(cv2.UMat(cv2.copyMakeBorder(frame, *[21] * 4, border)), (21, 141), (21, 181))

    want = cv2.calcOpticalFlowPyrLK(framed(FIRST), framed(SECOND), POINTS, None, maxLevel=0)[0]
    assert_allclose(track(None, built(FIRST), built(SECOND))[0].get(), want.get(), atol=0.01)


def test_a_pyramid_outlives_a_change_to_its_frame():
    frame = cv.UMat(FIRST)
    pyramid = cv.buildOpticalFlowPyramid(frame, (21, 21), 3)[1]
    frame.upload(SECOND)
    assert_array_equal(track(None, pyramid, frame)[0].get(), track(None)[0])


@pytest.mark.parametrize("shift", [0, 1])
def test_the_found_points_may_overwrite_the_given_ones(shift):
    both = cv.UMat(np.vstack([POINTS, POINTS[:1]]))
    found = cv.UMat(both, (shift, shift + len(POINTS)))
    track(found, points=cv.UMat(both, (0, len(POINTS))))
    assert_array_equal(found.get(), track(None)[0])


def test_points_that_are_nowhere_are_lost_and_no_points_give_none():
    _, status, err = track(None, points=np.float32([[np.nan, 5], [5, np.inf], [-1e30, 1e30], [80, 60]]))
    assert (status.ravel().tolist(), err.ravel()[:3].tolist()) == ([0, 0, 0, 1], [0, 0, 0])
    assert track(None, points=POINTS[:0]) == (None, None, None)


def test_the_trackers_results_stay_on_the_device():
    assert [type(result) for result in track(None, cv.UMat(FIRST))] == [cv.UMat] * 3


def test_six_levels_follow_a_long_motion():
    first, second = data.camera(), np.roll(data.camera(), 50, 1)
    points = cv2.goodFeaturesToTrack(first, 100, 0.01, 8)
    options = {"winSize": (9, 9), "maxLevel": 5}
    got, want = (module.calcOpticalFlowPyrLK(first, second, points, None, **options)[0] for module in (cv, cv2))
    assert np.mean(np.abs(got - want) < 0.01) >= 0.99
    assert_allclose(np.median(got - points, axis=0), [[50, 0]], atol=0.01)


def test_a_window_larger_than_the_frame_matches_opencv():
    got, want = (module.calcOpticalFlowPyrLK(FIRST, SECOND, POINTS, None, winSize=(201, 131)) for module in (cv, cv2))
    assert_allclose(got[0], want[0], atol=0.01)


@pytest.mark.parametrize("find", FROM_A_GUESS)
def test_a_guess_in_a_view_is_improved_in_place(find):
    canvas = np.pad(FLOW, [(1, 2), (3, 2), (0, 0)], constant_values=99)
    parent = cv.UMat(canvas)
    find(cv.UMat(parent, (1, 121), (3, 163)))
    canvas[1:121, 3:163] = find(FLOW.copy())
    assert_array_equal(parent.get(), canvas)


@pytest.mark.parametrize("find", FROM_A_GUESS)
def test_a_guess_that_is_nowhere_spoils_only_its_surroundings(find):
    guess = FLOW.copy()
    guess[0, :3] = [[np.nan, 0], [np.inf, -np.inf], [1e30, -1e30]]
    assert_allclose(find(guess)[100:, 140:], find(FLOW.copy())[100:, 140:], atol=0.05)


@pytest.mark.parametrize("size", [(12, 12), (24, 40), (90, 31)])
def test_dis_picks_opencvs_scales_for_a_small_frame(size):
    frames = [frame[: size[0], : size[1]].copy() for frame in (FIRST, SECOND)]
    want = cv2.DISOpticalFlow_create().calc(*frames, None)
    assert np.median(np.abs(dis(None, *frames) - want)) < 0.05


def test_dis_takes_a_frame_that_is_one_patch_high():
    assert np.isfinite(dis(None, FIRST[:8], SECOND[:8])).all()


def test_a_pipeline_replays_every_method_on_new_frames():
    def find(first, second, points):
        return track(None, first, second, points)[0], farneback(None, first, second), dis(None, first, second)

    pipeline = cv.Pipeline(find)
    for inputs in [(FIRST, SECOND, POINTS), (SECOND, FIRST, POINTS + 1)]:
        for got, want in zip(pipeline(*map(cv.UMat, inputs)), find(*inputs), strict=True):
            assert_array_equal(got.get(), want)


def test_a_video_loop_allocates_nothing_after_its_first_frame():
    first, second, points = map(cv.UMat, (FIRST, SECOND, POINTS))
    idle = []
    for _ in range(3):
        track(None, cv.buildOpticalFlowPyramid(first, (21, 21), 3)[1], second, points)
        refine(dis(farneback(None, first, second), first, second), first, second)
        idle.append(cv.ocl.pooledBytes())
    assert idle[0] == idle[1] == idle[2]


@pytest.mark.parametrize(
    ("call", "changes", "message"),
    [
        (farneback, {"next": SECOND[1:]}, "next is 160x119 CV_8UC1; its size must match prev"),
        (farneback, {"next": SECOND.astype(np.float32)}, "its depth must match prev"),
        (farneback, {"prev": np.dstack([FIRST] * 3)}, "prev is 160x120 CV_8UC3; its number of channels must be 1"),
        (farneback, {"prev": FIRST[:0]}, "prev is empty"),
        (farneback, {"prev": np.zeros((1, 32768), np.uint8)}, "each side must be at most 32767"),
        (farneback, {"pyr_scale": 1.0}, "pyr_scale is 1; it must be between 0 and 1"),
        (farneback, {"pyr_scale": 1 - 1e-9, "levels": 2**31 - 1}, "it must be at most 255"),
        (farneback, {"winsize": 0}, "winsize is 0; it must be 1 to 511"),
        (farneback, {"iterations": 2**31 - 1}, "iterations is 2147483647; it must be 0 to 1000"),
        (farneback, {"poly_n": 0}, "poly_n is 0"),
        (farneback, {"poly_sigma": 0.01}, "poly_sigma is 0.01; it must be 0.1 or more"),
        (farneback, {"flags": 8}, "flags is 8; it must be 0, OPTFLOW_USE_INITIAL_FLOW"),
        (farneback, {"flags": 4}, "flow is 2x12 CV_32FC1; its size must match prev"),
        (track, {"second": SECOND[:, 1:]}, "nextImg is 159x120 CV_8UC1; its size must match prevImg"),
        (track, {"second": np.dstack([SECOND] * 3)}, "its channels must match prevImg"),
        (track, {"first": FIRST.astype(np.uint16)}, "its depth must be CV_8U"),
        (track, {"first": []}, "prevImg is an empty list"),
        (track, {"first": [FIRST, FIRST]}, r"prevImg\[1\] is 160x120 CV_8UC1; .* it must be 80x60 CV_8UC1"),
        (track, {"points": POINTS.astype(float)}, "prevPts is 2x12 CV_64FC1; it must be a row or a column of CV_32FC2"),
        (track, {"points": POINTS[1:], "flags": 4}, "it must hold as many points as prevPts"),
        (track, {"winSize": (2, 21)}, "winSize is 2x21; each side must be from 3 to 1024"),
        (track, {"maxLevel": -1}, "maxLevel is -1"),
        (track, {"criteria": (3, 5, np.nan)}, "epsilon is NaN"),
        (track, {"flags": 256}, "flags is 256"),
        (dis, {"second": SECOND[1:]}, "I1 is 160x119 CV_8UC1; its size must match I0"),
        (dis, {"first": FIRST.astype(np.float32)}, "its depth must be CV_8U"),
        (dis, {"first": FIRST[:7], "second": SECOND[:7]}, "each side must be at least a patch, 8 pixels"),
        (dis, {"PatchStride": 9}, "patchStride is 9; it must be at most the size of a patch, 8"),
        (dis, {"PatchSize": 33}, "patchSize is 33; it must be 2 to 32"),
        (refine, {}, "flow is 2x12 CV_32FC1; its size must match I0"),
        (refine, {"first": FIRST.astype(np.int16)}, "its depth must be CV_8U or CV_32F"),
    ],
)
def test_bad_input_is_refused(call, changes, message):
    assert_refused(functools.partial(call, **changes), message, POINTS)
