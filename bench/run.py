"""Times clvision through C, C++ and Python beside OpenCV's Mat and UMat and NPP, checks its results, prints a table."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from threading import Timer

import cv2
import numpy as np
from figures import OURS, PEERS, Figures
from row import Row
from rows import ROWS
from scene import Array, Scene, Size, read_pixels
from time_python import last_array, measure

HERE = Path(__file__).parent
PROGRAMS = {"C": "time_c", "C++": "time_cpp", "NPP": "time_npp"}
TARGET_SIZES = ((1920, 1080), (7680, 4320))
#: OpenCV's UMat hangs on some devices.
SECONDS_PER_ROW = 90
#: Every row at 1080p, and 30 at 8K.
BATCH_PIXELS = 10**9

# OpenCV at its best: without its pool each UMat call allocates, and without these malloc unmaps each large Mat.
# PoCL takes many minutes to make the binary of OpenCV's HOG for the cache.
FAIR_TO_OPENCV = {
    "OPENCV_OPENCL_BUFFERPOOL_LIMIT": "8192MB",
    "OPENCV_LOG_LEVEL": "SILENT",
    "OPENCV_OPENCL_CACHE_WRITE": "0",
}
KEEP_HOST_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "4000000000", "MALLOC_TRIM_THRESHOLD_": "8000000000"}


@dataclass
class Side:
    device: str = ""
    microseconds: dict[str, float] = field(default_factory=dict)
    #: The first row left each time that the program died.
    failed: list[str] = field(default_factory=list)


def opencv_device_variables(folder: Path) -> dict[str, str]:
    """Points OpenCV at clvision's device: alone it takes no CPU device, and misses an unlisted NVIDIA driver."""
    import clvision

    device = clvision.ocl.Device.getDefault()
    variables = {"OPENCV_OPENCL_DEVICE": f":ALL:{device.name()}"}
    if device.isNVidia():
        (folder / "nvidia.icd").write_text("libnvidia-opencl.so.1\n")
        variables["OCL_ICD_VENDORS"] = str(folder)
    return variables


def lines_of(child: subprocess.Popen[str]) -> Iterator[str]:
    """Its output. It is killed once it has been silent for longer than a row may take."""
    while child.stdout:
        watchdog = Timer(SECONDS_PER_ROW, child.kill)
        watchdog.daemon = True
        watchdog.start()
        line = child.stdout.readline()
        watchdog.cancel()
        if not line:
            return
        yield line.rstrip("\n")


def time_side(name: str, scene: Scene, rows: list[Row], options: argparse.Namespace) -> Side:
    """Runs one side in a child process, which is restarted past any row that kills it or hangs."""
    command = [sys.executable, str(HERE / "time_python.py"), name if name in PEERS else "clvision"]
    if name in PROGRAMS:
        command = [str(options.programs / PROGRAMS[name])]
    command += [str(scene.folder), *map(str, scene.size), str(int(options.views)), str(options.seconds)]
    variables = KEEP_HOST_MEMORY | (FAIR_TO_OPENCV | opencv_device_variables(scene.folder) if name == "UMat" else {})
    side, left = Side(), [row.name for row in rows if row.on_umat or name != "UMat"]
    while left and Path(command[0]).exists():
        with subprocess.Popen(command + left, stdout=subprocess.PIPE, text=True, env=os.environ | variables) as child:
            for line in lines_of(child):
                row, _, time = line.partition("\t")
                if row.startswith("# "):
                    side.device = row[2:]
                elif row in left:
                    side.microseconds[row] = float(time)
                    left.remove(row)
                    print(f"  {name}: {row}: {side.microseconds[row]:.1f} us", file=options.progress, flush=True)
        side.failed += left[:1] if child.returncode and name in OURS else []
        left = left[1:] if child.returncode and side.device else []
    return side


def wrong_rows(scene: Scene, expected: dict[Row, Array], side: Side) -> list[str]:
    """Compares, and removes, the results that one of our sides left."""

    def is_wrong(row: Row) -> bool:
        path, want = scene.folder / f"{row.name.replace('/', '_')}.result", expected[row]
        if not path.exists():
            return True
        got = read_pixels(path)
        path.unlink()
        if got.shape != want.shape:
            return True
        is_float = want.dtype.kind == "f"
        limit = row.tolerance * (np.abs(want).max(initial=0, where=np.isfinite(want)) if is_float else 1)
        is_close = (cv2.absdiff(got, want).reshape(want.shape) <= limit) | (got == want)
        return bool(np.count_nonzero(~is_close) > row.outliers * want.size)

    timed = [row for row in expected if row.name in side.microseconds]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return side.failed + [row.name for row, wrong in zip(timed, pool.map(is_wrong, timed), strict=True) if wrong]


def references(scene: Scene, rows: list[Row]) -> tuple[dict[Row, Array], dict[str, int]]:
    """OpenCV's results, and for each row the bytes of its inputs and its result."""

    def run(row: Row) -> tuple[Array, int]:
        own = Scene(scene.size, scene.folder, lambda pixels: pixels, scene)
        result = last_array(row.as_array((row.opencv or row.call)(cv2, own)))
        return result, result.nbytes + sum(each.nbytes for each in vars(own).values() if isinstance(each, np.ndarray))

    # Many of OpenCV's operators use one core. Each thread has its own switch for IPP.
    with ThreadPoolExecutor(os.cpu_count(), initializer=cv2.ipp.setUseIPP, initargs=(False,)) as pool:
        results = dict(zip(rows, pool.map(run, rows), strict=True))
    return {row: each[0] for row, each in results.items()}, {row.name: each[1] for row, each in results.items()}


@cache
def copy_rate() -> float:
    """The bytes per microsecond that the device reads and writes in a copy too large for its caches."""
    import clvision

    image = clvision.UMat(8192, 8192, clvision.CV_32S, 1)
    return 2 * 4 * 8192 * 8192 / measure(lambda: clvision.copyTo(image, None), clvision.ocl.finish, 0.05)


def batches(size: Size, rows: list[Row]) -> list[list[Row]]:
    """The rows that run at this size, in groups whose inputs and results fit in memory together."""
    pixels = size[0] * size[1]
    rows, length = [row for row in rows if row.on_large or pixels <= 1920 * 1080], max(1, BATCH_PIXELS // pixels)
    return [rows[start : start + length] for start in range(0, len(rows), length)]


def time_batch(size: Size, rows: list[Row], options: argparse.Namespace) -> tuple[Figures, list[str]]:
    """The figures, and the results that were wrong."""
    with tempfile.TemporaryDirectory() as folder:
        scene, sides, wrong = Scene(size, Path(folder)), {}, []
        expected, moved_bytes = references(scene, rows)
        for name in options.sides.split(","):
            sides[name] = time_side(name, scene, rows, options)
            if name in OURS:
                wrong += [f"{row} through {name} at {size}" for row in wrong_rows(scene, expected, sides[name])]
    if not any(sides[name].device for name in OURS if name in sides):
        sys.exit("Nothing was timed on clvision: --sides needs Python, or C or C++ timers that scripts/bench has built")
    rate, targets = copy_rate(), {row.name: dict(zip(TARGET_SIZES, row.targets or (), strict=False)) for row in rows}
    times = {name: side.microseconds for name, side in sides.items() if side.microseconds}
    devices = {name: sides[name].device for name in times}
    times["floor"] = {name: count / rate for name, count in moved_bytes.items()}
    if any("H100" in device for device in devices.values()):
        times["target"] = {name: by_size[size] for name, by_size in targets.items() if size in by_size}
    return Figures(f"{size[0]}x{size[1]}{' views' * options.views}", cv2.__version__, devices, times), wrong


def parse_size(text: str) -> Size:
    width, height = text.lower().split("x")
    return int(width), int(height)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=parse_size, default=[(1920, 1080)], metavar="WxH")
    parser.add_argument("--rows", default="^(?!more/)", help="a pattern for the rows' names")
    parser.add_argument("--sides", default=",".join(OURS + PEERS), help="default: %(default)s")
    parser.add_argument("--views", action="store_true", help="device inputs are views at odd offsets")
    parser.add_argument("--seconds", type=float, default=0.2, help="for each figure")
    parser.add_argument(
        "--programs", type=Path, default=HERE.parent / "build/bench", help="where time_c and the others are"
    )
    parser.add_argument("--progress", type=argparse.FileType("w"), default=sys.stderr, help="where progress goes")
    parser.add_argument("--save", type=Path, help="adds the figures to a file that publish.py reads")
    options = parser.parse_args()
    rows = [row for row in ROWS if re.search(options.rows, row.name)]
    if not rows:
        parser.error(f"--rows is {options.rows!r}, which matches no row's name")
    wrong = []
    for size in options.sizes:
        figures = None
        for batch in batches(size, rows):
            new, differing = time_batch(size, batch, options)
            figures = figures.updated(new) if figures else new
            wrong += differing
            if options.save:
                new.append_to(options.save)
        if figures:
            print(f"\n{figures.heading()}\n\n{figures.table(figures.rows())}", flush=True)
    if wrong:
        sys.exit("These failed, or differ from OpenCV's CPU path:\n  " + "\n  ".join(wrong))


if __name__ == "__main__":
    main()
