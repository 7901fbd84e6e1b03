"""Times clvision through C, C++ and Python beside OpenCV's Mat and UMat and NPP, checks its results, prints a table."""

import argparse
import math
import os
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from row import Row
from rows import ROWS
from scene import Array, Scene, Size, read_pixels
from time_python import last_array

HERE = Path(__file__).parent
OURS, PEERS = ("C", "C++", "Python"), ("Mat", "UMat", "NPP")
PROGRAMS = {"C": "time_c", "C++": "time_cpp", "NPP": "time_npp"}
TARGET_SIZES = ((1920, 1080), (7680, 4320))
SECONDS_PER_SIDE = 300

# OpenCV at its best: without its pool each UMat call allocates, and without these malloc unmaps each large Mat.
FAIR_TO_OPENCV = {"OPENCV_OPENCL_BUFFERPOOL_LIMIT": "8192MB", "OPENCV_LOG_LEVEL": "SILENT"}
KEEP_HOST_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "4000000000", "MALLOC_TRIM_THRESHOLD_": "8000000000"}


@dataclass
class Side:
    device: str = ""
    microseconds: dict[str, float] = field(default_factory=dict)
    first_milliseconds: dict[str, float] = field(default_factory=dict)


def opencv_device_variables(folder: Path) -> dict[str, str]:
    """Points OpenCV at clvision's device: alone it takes no CPU device, and misses an unlisted NVIDIA driver."""
    import clvision

    device = clvision.ocl.Device.getDefault()
    variables = {"OPENCV_OPENCL_DEVICE": f":ALL:{device.name()}"}
    if device.isNVidia():
        (folder / "nvidia.icd").write_text("libnvidia-opencl.so.1\n")
        variables["OCL_ICD_VENDORS"] = str(folder)
    return variables


def time_side(name: str, scene: Scene, rows: list[Row], options: argparse.Namespace) -> Side:
    """Runs one side in a child process, which is restarted past any row that kills it."""
    command = [sys.executable, str(HERE / "time_python.py"), name if name in PEERS else "clvision"]
    if name in PROGRAMS:
        command = [str(options.programs / PROGRAMS[name])]
    command += [str(scene.folder), *map(str, scene.size), str(int(options.views)), str(options.seconds)]
    variables = KEEP_HOST_MEMORY | (FAIR_TO_OPENCV | opencv_device_variables(scene.folder) if name == "UMat" else {})
    side, left = Side(), [row.name for row in rows]
    while left and Path(command[0]).exists():
        timed = ["timeout", str(SECONDS_PER_SIDE), *command, *left]
        with subprocess.Popen(timed, stdout=subprocess.PIPE, text=True, env=os.environ | variables) as child:
            for line in child.stdout or ():
                row, *figures = line.rstrip("\n").split("\t")
                if row.startswith("# "):
                    side.device = row[2:]
                elif row in left:
                    side.microseconds[row], side.first_milliseconds[row] = map(float, figures)
                    left.remove(row)
                    print(f"  {name}: {row}: {side.microseconds[row]:.1f} us", file=options.progress, flush=True)
        if child.returncode and name in OURS:
            sys.exit(f"{name} failed with status {child.returncode}")
        left = left[1:] if child.returncode and side.device else []
    return side


def wrong_rows(scene: Scene, expected: dict[Row, Array]) -> list[str]:
    """Compares, and removes, the results that a side left."""
    wrong = []
    for row, want in expected.items():
        path = scene.folder / f"{row.name.replace('/', '_')}.result"
        if path.exists():
            got = read_pixels(path)
            path.unlink()
            limit = row.tolerance * (np.abs(want).max() if want.dtype.kind == "f" else 1)
            if got.shape != want.shape or np.count_nonzero(cv2.absdiff(got, want) > limit) > row.outliers * want.size:
                wrong.append(row.name)
    return wrong


def figure(value: float | None) -> str:
    return "-" if value is None else f"{value:,.1f}" if value < 100 else f"{value:,.0f}"


def print_table(size: Size, rows: list[Row], sides: dict[str, Side]) -> None:
    ours = next((sides[name] for name in OURS if name in sides), None)
    if ours is None:
        sys.exit(
            "Nothing was timed on clvision: no row matches, or the C and C++ timers need scripts/bench to build them"
        )
    has_targets = size in TARGET_SIZES and "H100" in ours.device
    peers = {"OpenCV": ("Mat", "UMat"), "NPP": ("NPP",)}
    peers = {peer: names for peer, names in peers.items() if any(name in sides for name in names)}
    threads = f"; Mat on {sides['Mat'].device}" if "Mat" in sides else ""
    print(f"\n{size[0]}x{size[1]} on {ours.device}; OpenCV {cv2.__version__}{threads}. Microseconds per call.\n")
    columns = ["row", *sides, *["target"] * has_targets, *(f"vs {peer}" for peer in peers), "first call, ms"]
    print(f"| {' | '.join(columns)} |\n| --- |{' ---: |' * (len(columns) - 1)}")
    ratios: dict[str, list[float]] = {peer: [] for peer in peers}
    for row in rows:
        times = {name: side.microseconds.get(row.name) for name, side in sides.items()}
        timed = next((sides[name] for name in OURS if times.get(name)), None)
        if timed is None:
            continue
        cells = [row.name, *map(figure, times.values())]
        if has_targets:
            target = dict(zip(TARGET_SIZES, row.targets or (), strict=False)).get(size)
            cells.append(f"{target:,}" if target else "-")
        for peer, names in peers.items():
            best = min(filter(None, map(times.get, names)), default=None)
            if best:
                ratios[peer].append(best / timed.microseconds[row.name])
            cells.append(f"{ratios[peer][-1]:.2f}x" if best else "-")
        print(f"| {' | '.join(cells)} | {timed.first_milliseconds[row.name]:,.0f} |")
    means = [f"**{math.prod(each) ** (1 / len(each)):.2f}x**" if each else "-" for each in ratios.values()]
    if means:
        print(f"| geometric mean |{' |' * (len(sides) + has_targets)} {' | '.join(means)} | |", flush=True)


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
    options = parser.parse_args()
    rows = [row for row in ROWS if re.search(options.rows, row.name)]
    wrong = []
    cv2.ipp.setUseIPP(False)
    for size in options.sizes:
        with tempfile.TemporaryDirectory() as folder:
            scene, sides = Scene(size, Path(folder)), {}
            expected = {row: last_array(row.as_array((row.opencv or row.call)(cv2, scene))) for row in rows}
            for name in options.sides.split(","):
                sides[name] = time_side(name, scene, rows, options)
                wrong += [f"{row} through {name} at {size}" for row in wrong_rows(scene, expected)]
            print_table(size, rows, {name: side for name, side in sides.items() if side.microseconds})
    if wrong:
        sys.exit("Results differ from OpenCV's CPU path:\n  " + "\n  ".join(wrong))


if __name__ == "__main__":
    main()
