import threading

import child
import clvision as cv
import cv2
import numpy as np
import pytest
from numpy.testing import assert_array_equal
from pixels import noise


def slow_copy(image):
    """A copy that is ready only after the host has long moved on."""
    for _ in range(40):
        image = cv.bitwise_not(image)
    return image


def test_random_work_across_streams_equals_the_same_work_in_one():
    rng, streams = np.random.default_rng(0), [cv.ocl.Stream() for _ in range(3)]
    want = list(noise(4, 700, 900, seed=1))
    mats = [cv.UMat(pixels) for pixels in want]
    for _ in range(300):
        one, two, target = rng.integers(4, size=3)
        with streams[rng.integers(3)]:
            # In place, or through pooled buffers that other streams have just let go of.
            mats[target] = cv.bitwise_xor(
                cv.bitwise_not(mats[one]), mats[two], mats[target] if rng.integers(2) else None
            )
            cv.add(mats[target], mats[(target + 1) % 4], mats[target])
        want[target] = ~want[one] ^ want[two]
        want[target] = cv2.add(want[target], want[(target + 1) % 4])
        if rng.random() < 0.2:
            want[one] = noise(700, 900, seed=rng.integers(99))
            mats[one].upload(want[one])
    assert_array_equal([mat.get() for mat in mats], want)


def test_upload_compute_and_download_in_three_streams():
    up, work, down = (cv.ocl.Stream() for _ in range(3))
    frames, results = cv.pinned((8, 600, 800)), cv.pinned((8, 600, 800))
    frames[...] = noise(8, 600, 800, seed=2)
    for frame, out in zip(frames, results, strict=True):
        image = up.upload(frame)
        with work:
            image = slow_copy(image)
        assert down.download(image, out) is out
    event = down.record()
    event.wait()
    assert event.isDone()
    assert_array_equal(results, frames)


def test_pageable_memory_and_freed_pinned_memory_are_safe():
    stream, pixels = cv.ocl.Stream(), noise(900, 1100, seed=3)
    with stream:
        image = slow_copy(cv.UMat(pixels))
    assert_array_equal(stream.download(image), pixels)
    source = cv.pinned(pixels.shape)
    source[...] = pixels
    with stream:
        slow_copy(image)
    image = stream.upload(source)
    del source
    cv.pinned(pixels.shape)  # would zero the same memory, had the upload not been waited for
    assert_array_equal(image.get(), pixels)


def test_finish_waits_for_every_stream_and_one_can_wait_for_anothers_event():
    first, second, out = cv.ocl.Stream(), cv.ocl.Stream(), cv.pinned((900, 1100))
    image = cv.UMat(noise(900, 1100, seed=4))
    with first:
        first.download(slow_copy(image), out)
    second.waitEvent(first.record())
    second.finish()
    assert_array_equal(out, image.get())
    with first:
        first.download(slow_copy(cv.bitwise_not(image)), out)
    cv.ocl.finish()
    assert_array_equal(out, ~image.get())


def test_threads_reduce_in_streams_of_their_own():
    pixels, wrong = noise(400, 600, seed=5), []
    image = cv.UMat(pixels)

    def work():
        with cv.ocl.Stream():
            wrong.extend(total for _ in range(50) if (total := cv.sumElems(image)[0]) != pixels.sum())

    threads = [threading.Thread(target=work) for _ in range(4)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert wrong == []


def test_streams_are_left_in_order():
    outer, inner = cv.ocl.Stream(), cv.ocl.Stream()
    with outer, inner, pytest.raises(cv.error, match="not the one that this thread entered last"):
        outer.__exit__()


def test_a_timer_gives_each_calls_device_time():
    small, large = cv.UMat(noise(8, 8, seed=6)), cv.UMat(noise(4000, 4000, seed=7))
    with cv.ocl.Timer() as timer:
        cv.bitwise_not(small)
        cv.Canny(large, 50, 100)
        cv.getStructuringElement(cv.MORPH_RECT, (3, 3))
        with pytest.raises(cv.error, match="a timer is running"):
            cv.ocl.Timer().start()
    names, times = zip(*timer.calls(), strict=True)
    assert names == ("bitwise_not", "Canny")
    assert 0 < times[0] < times[1] < timer.durationNS()
    with pytest.raises(cv.error, match="the timer is not running"):
        timer.stop()


def test_two_devices_work_in_one_process():
    code = """
        devices = [device for device in cv.ocl.getDevices() if "Portable" in device.platformName()]
        streams = [cv.ocl.Stream(cv.ocl.Context.fromDevice(device)) for device in devices]
        pipeline, images = cv.Pipeline(cv.bitwise_not), []
        for stream in streams:
            with stream:
                images.append(pipeline(cv.UMat(pixels)))
        assert all(np.array_equal(image.get(), ~pixels) for image in images)
        print(len(images), failure(lambda: cv.add(*images)))
    """
    assert child.run(code, POCL_DEVICES="basic pthread").startswith(
        "2 1 add: the arguments belong to different contexts"
    )
