"""Paints what moves in a video red, and makes each frame's blob for a network.

usage: motion.py IN OUT.avi

One pipeline does the work, and three streams take frames in turn, so that uploads, kernels and downloads overlap.
OpenCV only reads and writes the files.
"""

import sys
import time
from collections import deque
from typing import Any

import clvision as cv
import cv2
import numpy as np

STREAMS = 3


def analyse(frame: cv.UMat, background: cv.UMat) -> tuple[cv.UMat, cv.UMat, cv.UMat]:
    """The painted frame, the count of moving pixels, and the blob. `background` learns the frame."""
    smooth = cv.GaussianBlur(cv.cvtColor(frame, cv.COLOR_BGR2GRAY), (5, 5), 0)
    change = cv.absdiff(smooth, cv.convertScaleAbs(background))
    moving = cv.dilate(cv.threshold(change, 25, 255, cv.THRESH_BINARY)[1], np.ones((5, 5), np.uint8))
    cv.accumulateWeighted(smooth, background, 0.05)
    painted = cv.add(frame, (0, 0, 120), cv.copyTo(frame, None), moving)
    blob = cv.dnn.blobFromFrames([frame], 1 / 255, (640, 640), paddingmode=cv.DNN_PMODE_LETTERBOX)
    # countNonZero would do too, but its number would make the host wait for each frame.
    return painted, cv.countNonZeroOnDevice(moving), blob


class Lane:
    """A stream, and the pinned memory of the one frame that it has in flight."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.stream = cv.ocl.Stream()
        self.frame, self.painted, self.count = cv.pinned(shape), cv.pinned(shape), cv.pinned((1, 1), np.float64)

    def start(self, pipeline: "cv.Pipeline[Any]", background: cv.UMat) -> None:
        with self.stream as stream:
            # All the streams use `background`, and each one's work on it waits for the one before.
            painted, count, _blob = pipeline(stream.upload(self.frame), background)
            stream.download(painted, self.painted)
            stream.download(count, self.count)


def main(source: str, target: str) -> None:
    reader = cv2.VideoCapture(source)
    has_frame, frame = reader.read()
    if not has_frame:
        sys.exit(f"cannot read a frame from {source}")
    size, total = frame.shape[1::-1], int(reader.get(cv2.CAP_PROP_FRAME_COUNT))
    writer = cv2.VideoWriter(target, cv2.VideoWriter.fourcc(*"MJPG"), reader.get(cv2.CAP_PROP_FPS) or 25, size)
    if not writer.isOpened():
        sys.exit(f"cannot write {target}")

    first = cv.UMat(frame)
    background = cv.convertTo(cv.GaussianBlur(cv.cvtColor(first, cv.COLOR_BGR2GRAY), (5, 5), 0), cv.CV_32F)
    pipeline = cv.Pipeline(analyse)
    pipeline.warmUp(first, background)
    with cv.ocl.Timer() as timer:
        pipeline(first, background)
    print(
        f"{cv.ocl.Device.getDefault().name()}: {pipeline.launches} launches, {timer.durationNS() / 1e3:.0f} us a frame"
    )

    idle, busy = [Lane(frame.shape) for _ in range(STREAMS)], deque[Lane]()
    done, moved, start = 0, 0, time.perf_counter()
    while has_frame or busy:
        if has_frame and idle:
            busy.append(idle.pop())
            busy[-1].frame[...] = frame
            busy[-1].start(pipeline, background)
            has_frame, frame = reader.read(frame)
            continue
        lane = busy.popleft()
        lane.stream.finish()
        writer.write(lane.painted)
        done, moved = done + 1, moved + int(lane.count[0, 0])
        idle.append(lane)
        print(
            f"\rframe {done} of {total}, {done / (time.perf_counter() - start):.0f} a second", end="", file=sys.stderr
        )
    writer.release()
    print(file=sys.stderr)
    print(f"wrote {target}: {done} frames, {moved} moving pixels")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: motion.py IN OUT.avi")
    main(*sys.argv[1:])
