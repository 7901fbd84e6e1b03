"""Times rows through Python, on clvision or on OpenCV. run.py starts it, since OpenCV's UMat crashes on some devices.

usage: time_python.py clvision|Mat|UMat FOLDER WIDTH HEIGHT VIEWS SECONDS ROW...
Like the native programs it prints "# device", then for each row its name and its microseconds.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from rows import ROWS
from scene import Array, Scene, write_pixels

MARGIN = 51
#: A call that takes longer is timed once.
SLOW_SECONDS = 0.2


def measure(call: Callable[[], Any], finish: Callable[[], None], seconds: float) -> float:
    """The median microseconds per call over batches that end in a finish, after a first call."""

    def run(count: int) -> float:
        start = time.perf_counter()
        for _ in range(count):
            call()
        finish()
        return (time.perf_counter() - start) / count

    run(1)
    second = run(1)
    if second > SLOW_SECONDS:
        return second * 1e6
    batch = max(1, min(200, int(seconds / 5 / min(second, run(1)))))
    samples, stop = [run(batch)], time.perf_counter() + seconds
    while time.perf_counter() < stop:
        samples.append(run(batch))
    return statistics.median(samples) * 1e6


def as_view(cv: Any, pixels: Array) -> Any:
    """The pixels at an odd offset in a larger matrix, whose margin is the default border."""
    padded = np.pad(pixels, [(MARGIN, MARGIN), (MARGIN, MARGIN + 1), (0, 0)][: pixels.ndim], "reflect")
    return cv.UMat(cv.UMat(padded), *((MARGIN, MARGIN + side) for side in pixels.shape[:2]))


def last_array(result: Any) -> Array:
    """The last matrix of a result, or all of its numbers."""
    if isinstance(result, dict):
        result = [result[key] for key in sorted(result)]
    if isinstance(result, (tuple, list)):
        if isinstance(result[-1], np.ndarray) or hasattr(result[-1], "get"):
            return last_array(result[-1])
        return np.hstack([np.ravel(part) for part in result]).astype(np.float64)[None]
    pixels: Array = result.get() if hasattr(result, "get") else np.atleast_2d(result)
    return pixels.astype(np.float64) if pixels.dtype == np.int64 else pixels


def main() -> None:
    side, folder, width, height, views, seconds, *names = sys.argv[1:]
    cv: Any = __import__("clvision") if side == "clvision" else cv2
    place = None if side == "Mat" else partial(as_view, cv) if views == "1" else cv.UMat
    scene = Scene((int(width), int(height)), Path(folder), place)
    if side == "UMat" and not cv2.ocl.useOpenCL():
        sys.exit("OpenCV finds no OpenCL device")
    device = f"{cv2.getNumThreads()} threads" if side == "Mat" else cv.ocl.Device.getDefault().name()
    print(f"# {device}", flush=True)
    for row in (row for row in ROWS if row.name in names):
        call = partial(row.opencv if row.opencv and cv is cv2 else row.call, cv, scene)
        # Inputs reach the device before the clock starts.
        for path in scene.folder.glob("*.pixels"):
            getattr(scene, path.stem)
        steady = measure(call, cv.ocl.finish if place else lambda: None, float(seconds))
        scene.copies.clear()
        if cv is not cv2:
            write_pixels(scene.folder / f"{row.name.replace('/', '_')}.result", last_array(row.as_array(call())))
        scene.objects.clear()
        print(f"{row.name}\t{steady}", flush=True)


if __name__ == "__main__":
    main()
