"""Times how long a new process takes to its first result: with empty caches, and then with the disk cache filled."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from figures import markdown, shown
from rows import ROWS
from scene import Scene

NAMES = ("core/add 8UC3", "imgproc/Gaussian 5 8UC1", "imgproc/Canny", "core/dft 32F", "pipeline/motion mask recorded")
WARM_STARTS = 3


def first_result(name: str, folder: Path) -> None:
    """Prints the milliseconds to start the driver, and from then to the row's first result."""
    import clvision
    import cv2

    row, host = next(row for row in ROWS if row.name == name), Scene((1920, 1080), folder)
    row.call(cv2, host)
    start = time.perf_counter()
    clvision.UMat(1, 1, clvision.CV_8U).get()
    driver = time.perf_counter() - start
    scene = Scene(host.size, folder, clvision.UMat, host)
    for path in folder.glob("*.pixels"):
        getattr(scene, path.stem)
    clvision.ocl.finish()
    start = time.perf_counter()
    row.call(clvision, scene)
    clvision.ocl.finish()
    print(driver * 1e3, (time.perf_counter() - start) * 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=NAMES)
    parser.add_argument("--child", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        return first_result(options.rows[0], options.child)
    lines = []
    for name in options.rows:
        print(f"  {name}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            # The drivers have caches of their own.
            caches = dict.fromkeys(("OPENCV_OPENCL_CACHE_DIR", "POCL_CACHE_DIR", "CUDA_CACHE_PATH"), folder)
            command = [sys.executable, __file__, name, "--child", folder]
            starts = [subprocess.check_output(command, env=os.environ | caches).split() for _ in range(1 + WARM_STARTS)]
        warm = [statistics.median(map(float, column)) for column in zip(*starts[1:], strict=True)]
        lines.append([name.split("/")[1], *map(shown, (warm[0], float(starts[0][1]), warm[1]))])
    print(markdown(["ms", "the driver's start", "first result, compiling", "from the disk cache"], lines))


if __name__ == "__main__":
    main()
