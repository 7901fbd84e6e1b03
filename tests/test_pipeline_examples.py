import os
import subprocess
import sys
from pathlib import Path

import child
import cv2
import numpy as np

EXAMPLES = Path(__file__).parent.parent / "examples"
PHOTO = cv2.imread(EXAMPLES / "edges/astronaut.png")


def run(example, *arguments, **variables):
    command = [sys.executable, EXAMPLES / example, *arguments]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=600, check=False)
    assert done.returncode == 0, done.stderr
    return done


def test_the_video_example_counts_what_opencv_does(tmp_path):
    writer = cv2.VideoWriter(tmp_path / "in.avi", cv2.VideoWriter.fourcc(*"MJPG"), 25, (320, 240))
    for step in range(10):
        writer.write(cv2.circle(PHOTO[:240, :320].copy(), (30 + 20 * step, 120), 25, (255, 255, 255), -1))
    writer.release()
    reader, background, moved = cv2.VideoCapture(tmp_path / "in.avi"), None, 0
    while (frame := reader.read()[1]) is not None:
        smooth = cv2.GaussianBlur(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), (5, 5), 0)
        background = smooth.astype(np.float32) if background is None else background
        changed = cv2.absdiff(smooth, cv2.convertScaleAbs(background)) > 25
        moved += cv2.countNonZero(cv2.dilate(changed.astype(np.uint8), np.ones((5, 5), np.uint8)))
        cv2.accumulateWeighted(smooth, background, 0.05)
    done = run("video/motion.py", tmp_path / "in.avi", tmp_path / "out.avi")
    assert moved > 10_000
    assert done.stdout.endswith(f": 10 frames, {moved} moving pixels\n")
    assert "frame 10 of 10" in done.stderr
    assert cv2.VideoCapture(tmp_path / "out.avi").get(cv2.CAP_PROP_FRAME_COUNT) == 10


def test_dask_outlines_an_image_larger_than_the_device_as_opencv_does_whole(tmp_path):
    small_device = {"OPENCV_OPENCL_DEVICE": ":CPU:", "POCL_MEMORY_LIMIT": "1"}
    gray = np.tile(cv2.cvtColor(PHOTO, cv2.COLOR_BGR2GRAY)[:251, :241], (131, 137))
    assert gray.size > int(child.run("print(cv.ocl.Device.getDefault().globalMemSize())", **small_device))
    source, target = tmp_path / "in.npy", tmp_path / "out.npy"
    try:
        np.save(source, gray)
        run("dask/tiles.py", source, target, **small_device)
        cv2.morphologyEx(cv2.GaussianBlur(gray, (5, 5), 0), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8), gray)
        cv2.threshold(gray, 20, 255, cv2.THRESH_TOZERO, gray)
        assert cv2.norm(np.load(target, mmap_mode="r"), gray, cv2.NORM_INF) == 0
    finally:
        source.unlink(missing_ok=True)
        target.unlink(missing_ok=True)
