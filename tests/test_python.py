"""The Python package as a cv2 user meets it."""

import gc
import inspect
import pickle
import re
import sys
import threading

import clvision as cv
import cv2
import numpy as np
import pytest

IMAGE = np.random.default_rng(0).integers(0, 256, (12, 17, 3), np.uint8)


def test_shared_constants_have_cv2s_values():
    shared = [
        name for name in dir(cv) if re.match("[A-Z]+_[A-Z0-9]", name) and isinstance(getattr(cv2, name, None), int)
    ]
    assert {"CV_16SC3", "BORDER_DEFAULT", "ACCESS_RW"} <= set(shared)
    assert {name: getattr(cv, name) for name in shared} == {name: getattr(cv2, name) for name in shared}


@pytest.mark.parametrize(
    "name", [name for name in cv._operators.__all__ if inspect.isbuiltin(getattr(cv2, name, None))]
)
def test_arguments_have_cv2s_names_and_order(name):
    theirs = [re.findall(r"\w+", line) for line in re.findall(rf"^{name}\((.*)\) ->", getattr(cv2, name).__doc__, re.M)]
    ours = list(inspect.signature(getattr(cv, name)).parameters)
    assert ours == ["args", "kwargs"] or ours in theirs


@pytest.mark.parametrize(
    "array",
    [
        IMAGE[::2, 1:],
        IMAGE[::-1],
        IMAGE[..., ::-1],
        IMAGE[..., 0],
        IMAGE[..., :1],
        IMAGE[0, :, 0],
        IMAGE.T[0],
        np.broadcast_to(IMAGE[0], (5, 17, 3)),
        IMAGE.reshape(2, 6, 17, 3)[:, 1:],
        IMAGE.astype(np.int64),
    ],
)
def test_any_array_in_gives_cv2s_array_out(array):
    got, want = cv.add(array, array), cv2.add(array, array)
    assert isinstance(got, np.ndarray)
    assert got.dtype == want.dtype
    assert np.array_equal(got.squeeze(), want.squeeze())
    assert got.shape == want.shape or array.ndim == 1


def test_other_byte_orders_and_bools_keep_their_values():
    assert np.array_equal(cv.UMat(IMAGE.astype(">u2")).get(), IMAGE)
    assert np.array_equal(cv.copyTo(IMAGE, IMAGE[..., 0] > 99), np.where(IMAGE[..., :1] > 99, IMAGE, 0))


def test_a_umat_anywhere_gives_a_umat():
    assert isinstance(cv.add(IMAGE, cv.UMat(IMAGE)), cv.UMat)
    level, binary = cv.threshold(cv.UMat(IMAGE), 9.5, 255, cv.THRESH_BINARY)
    assert (level, binary.shape, binary.dtype) == (9, IMAGE.shape, np.uint8)


def test_dst_is_filled_in_place_when_it_fits():
    canvas, mask = np.full((12, 40, 3), 7, np.uint8), (IMAGE[..., 0] > 99).astype(np.uint8)
    for view in (canvas[:, :17], canvas[:, 6::2]):
        want = cv2.add(IMAGE, IMAGE, dst=view.copy(), mask=mask)
        assert cv.add(IMAGE, IMAGE, dst=view, mask=mask) is view
        assert np.array_equal(view, want)
    device = cv.UMat()
    assert cv.add(IMAGE, IMAGE, device) is device
    assert cv.add(IMAGE, IMAGE, dst=np.zeros(3)).shape == IMAGE.shape


@pytest.mark.parametrize("scalar", [5, 2.5, (5,), (1, 2, 3), np.array([1.0, 2, 3]), np.float32(4).item()])
def test_scalars_fill_channels_as_in_cv2(scalar):
    assert np.array_equal(cv.add(IMAGE, scalar), cv2.add(IMAGE, scalar))


def test_lists_and_objects():
    planes = cv.split(cv.UMat(IMAGE))
    assert np.array_equal(cv.merge(planes[::-1]).get(), IMAGE[..., ::-1])
    assert all(map(np.array_equal, cv.split(IMAGE), cv2.split(IMAGE)))
    clahe = cv.createCLAHE(clipLimit=2, tileGridSize=(2, 3))
    assert (clahe.getClipLimit(), clahe.getTilesGridSize()) == (2, (2, 3))
    assert np.array_equal(clahe.apply(IMAGE[..., 0]), cv2.createCLAHE(2, (2, 3)).apply(IMAGE[..., 0].copy()))


def test_views_share_their_parents_pixels():
    parent = cv.UMat(IMAGE)
    for view in (cv.UMat(parent, (2, 5), (1, 9)), cv.UMat(parent, (1, 2, 8, 3)), cv.UMat(parent, [(2, 5), (1, 9)])):
        assert np.array_equal(view.get(), IMAGE[2:5, 1:9])
        assert (view.offset, view.step, view.isSubmatrix(), view.isContinuous()) == (105, 51, True, False)
    assert np.array_equal(view.reshape(1).get(), IMAGE[2:5, 1:9].reshape(3, 24))
    assert parent.reshape(2, [2, 3, 51]).shape == (2, 3, 51, 2)
    assert cv.UMat(parent, (3, 3), (0, 4)).get() is None
    assert np.array_equal(cv.UMat((3, 2), cv.CV_16SC2, (1, -2)).get(), np.full((2, 3, 2), (1, -2)))


def test_views_of_volumes_are_operands():
    volume = np.arange(360, dtype=np.float32).reshape(3, 4, 5, 6)
    device, part = cv.UMat(volume), [(1, 3), (0, 4), (1, 4), (2, 5)]
    cv.add(cv.UMat(device, part), 1000, dst=cv.UMat(device, part))
    volume[1:, :, 1:4, 2:5] += 1000
    assert np.array_equal(device.get(), volume)


def test_a_mapped_or_pinned_array_keeps_its_memory():
    device = cv.UMat(IMAGE)
    device.getMat()[0, 0] = 1
    row, pinned = cv.UMat(device, (0, 2), (0, 5)).getMat(cv.ACCESS_READ)[0], cv.pinned(IMAGE.shape)[1:]
    cv.UMat(IMAGE[1:]).get(pinned)
    del device
    gc.collect()
    assert cv.UMat(cv.pinned(IMAGE.shape)).get().max() == 0
    assert np.array_equal(row, [[1, 1, 1], *IMAGE[0, 1:5]])
    assert np.array_equal(pinned, IMAGE[1:])
    assert not row.flags.writeable


def test_the_usual_calls_on_the_device_need_no_cffi(monkeypatch):
    image, element = cv.UMat(IMAGE), np.ones((3, 3), np.uint8)

    def run(module, image):
        smaller = module.resize(module.erode(module.subtract(200, image), element), None, fx=0.5, fy=1)
        level, mask = module.threshold(module.inRange(smaller, (0, 0, 0), (30, 40.0, 50)), 1, 9, cv.THRESH_BINARY)
        return level, module.minMaxLoc(mask), module.sumElems(smaller), module.countNonZero(module.min(mask, 0))

    monkeypatch.setattr(cv._operators, "lib", None)
    assert run(cv, image) == run(cv2, IMAGE)


def test_a_call_keeps_no_reference_to_its_arguments_or_results():
    image, element = cv.UMat(IMAGE), np.ones((3, 3), np.uint8)
    counts = [*map(sys.getrefcount, (image, element, cv.UMat))]
    for _ in range(10):
        assert cv.dilate(cv.erode(image, element), element, image) is image
        with pytest.raises(cv.error, match="erode: borderType is 77"):
            cv.erode(image, element, borderType=77)
    assert [*map(sys.getrefcount, (image, element, cv.UMat))] == counts


@pytest.mark.parametrize("wait", [lambda result: cv.ocl.finish(), cv.sumElems])
def test_other_threads_run_while_a_call_waits(wait):
    source = "__kernel void spin(__global uint *x) { for (uint i = 0; i < 30000000; i++) *x = *x * *x + i; }"
    result = cv.UMat(1, 1, cv.CV_32S, 3)
    kernel = cv.ocl.Kernel("spin", source).args(cv.ocl.KernelArg.PtrReadWrite(result))
    kernel.run_([1], sync=True)
    wait(result)
    is_waiting, seen_waiting = False, threading.Event()

    def watch():
        while not seen_waiting.wait(0.001):
            if is_waiting:
                seen_waiting.set()

    watcher = threading.Thread(target=watch)
    watcher.start()
    # With this interval, only a call that releases the interpreter lets the watcher run.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    try:
        kernel.run_([1], sync=False)
        is_waiting = True
        wait(result)
        assert seen_waiting.is_set()
    finally:
        sys.setswitchinterval(interval)
        seen_waiting.set()
        watcher.join()


SMALL = np.ones((1, 2), np.uint8)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda dst: cv.add(np.ones((2, 3), np.uint8), cv.UMat(SMALL), dst),
            "add: src2 is 2x1 CV_8UC1; its size must match src1, which is 3x2 CV_8UC1",
        ),
        (lambda dst: cv.add(IMAGE, IMAGE.astype("f"), dst), "add: dtype is -1; it must be given"),
        (lambda dst: cv.add(IMAGE, IMAGE, dst, IMAGE), "add: mask is 17x12 CV_8UC3; its number of channels must be 1"),
        (lambda dst: cv.add(1, 2, dst), "add: src1 and src2 are not matrices"),
        (lambda dst: cv.add(IMAGE, "one", dst), "add: src2 is 'one'; it must be a number or up to 4 numbers"),
        (lambda dst: cv.add(IMAGE, IMAGE, dst, dtype=1.5), "add: dtype is 1.5; it must be a 32-bit integer"),
        (lambda dst: cv.threshold(IMAGE, 1, 2, 77, dst), "threshold: type is 77; it must be THRESH_BINARY (0)"),
        (
            lambda dst: cv.GaussianBlur(None, (3, 3), 0, dst),
            "GaussianBlur: src is None; it must be a UMat or a NumPy array",
        ),
        (lambda dst: cv.GaussianBlur(IMAGE, (4, 5), 0, dst), "GaussianBlur: ksize is 4x5; each side must be odd"),
        (lambda dst: cv.GaussianBlur(IMAGE, (3,), 0, dst), "GaussianBlur: ksize is (3,); it must be a sequence of 2"),
        (
            lambda dst: cv.GaussianBlur(IMAGE, (3.5, 3), 0, dst),
            "GaussianBlur: ksize is (3.5, 3); it must be a sequence",
        ),
        (lambda dst: cv.GaussianBlur(IMAGE, (0, 0), 1e30, dst), "each side must be at most 32767"),
        (lambda dst: cv.GaussianBlur(IMAGE + 0j, (3, 3), 0, dst), "GaussianBlur: src has dtype complex128; it must be"),
        (lambda dst: cv.GaussianBlur(IMAGE, (3, 3), 0, dst, borderType=5), "GaussianBlur: borderType is 5; it must be"),
        (lambda dst: cv.Sobel(IMAGE, -1, 0, 0, dst), "Sobel: dx is 0 and dy is 0"),
        (lambda dst: cv.Sobel(IMAGE, cv.CV_8S, 1, 0, dst), "Sobel: ddepth is CV_8S"),
        (lambda dst: cv.Canny(IMAGE.astype("f"), 1, 2, dst), "Canny: image is 17x12 CV_32FC3; its depth must be CV_8U"),
        (lambda dst: cv.Canny(IMAGE, 1, 2, dst, 4), "Canny: apertureSize is 4; it must be 3, 5 or 7"),
        (lambda dst: cv.Canny(cv.UMat(), 1, 2, dst), "Canny: image is empty"),
        (lambda dst: dst.upload(np.array([[2**40]])), "upload: pixels has dtype int64 and values beyond 32 bits"),
        (lambda dst: cv.UMat(dst, (0, 2), (0, 1)), "UMat: the range of rows is [0, 2); it must lie within [0, 1)"),
        (lambda dst: cv.UMat("photo.png"), "UMat: m is 'photo.png'; it must be"),
        (lambda dst: dst.reshape(3), "reshape: "),
    ],
)
def test_bad_input_is_named_and_leaves_dst_alone(call, message):
    dst = cv.UMat(SMALL)
    with pytest.raises(cv.error, match=re.escape(message)) as caught:
        call(dst)
    assert np.array_equal(dst.get(), SMALL)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.code) == (str(caught.value), cv.ERROR_INVALID_ARGUMENT)


@pytest.mark.parametrize("operands", [((9, 20, 31, 0), IMAGE), (IMAGE, (9, 20, 31, 0))])
def test_either_side_of_a_blend_may_be_a_scalar(operands):
    arguments = operands[0], 2, operands[1], -1, 3
    assert np.array_equal(cv.addWeighted(*arguments), cv2.addWeighted(*arguments))


def test_divide_takes_a_scale_for_its_first_operand():
    floats = IMAGE.astype(np.float32) + 1
    assert np.allclose(cv.divide(scale=255, src2=floats), cv2.divide(scale=255, src2=floats), rtol=1e-6, atol=0)
    assert np.allclose(cv.divide(src1=floats, src2=floats, scale=3), 3, rtol=1e-6, atol=0)
