"""Plots time against kernel size at 1920x1080, beside OpenCV's CPU path.

It checks that each result is OpenCV's, prints the figures, and saves them beside the plot as JSON.
"""

import argparse
import json
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import clvision
import cv2
import numpy as np
from scene import Array, Scene
from time_python import measure

SIDES = (3, 5, 7, 11, 21, 31, 51, 101)
SECONDS_PER_POINT = 0.02


@cache
def square(side: int) -> Array:
    return np.ones((side, side), np.uint8)


FILTERS: dict[str, Callable[[Any, Any, int], Any]] = {
    "blur": lambda cv, image, side: cv.blur(image, (side, side)),
    "dilate": lambda cv, image, side: cv.dilate(image, square(side)),
    "GaussianBlur": lambda cv, image, side: cv.GaussianBlur(image, (side, side), 0),
    "medianBlur": lambda cv, image, side: cv.medianBlur(image, side),
}


def time_filter(name: str, pixels: Array) -> dict[str, list[float]]:
    """The microseconds of each library at each side."""
    on_device = clvision.UMat(pixels)
    times: dict[str, list[float]] = {"clvision": [], "OpenCV": []}
    for side in SIDES:
        ours, theirs = partial(FILTERS[name], clvision, on_device, side), partial(FILTERS[name], cv2, pixels, side)
        if not np.array_equal(ours().get(), theirs()):
            raise SystemExit(f"{name} of size {side} differs from OpenCV's")
        times["clvision"].append(measure(ours, clvision.ocl.finish, SECONDS_PER_POINT))
        times["OpenCV"].append(measure(theirs, lambda: None, SECONDS_PER_POINT))
    return times


def time_all() -> dict[str, Any]:
    cv2.ipp.setUseIPP(False)
    with tempfile.TemporaryDirectory() as folder:
        pixels = Scene((1920, 1080), Path(folder)).gray
    labels = {
        "clvision": f"clvision on {clvision.ocl.Device.getDefault().name()}",
        "OpenCV": f"OpenCV {cv2.__version__} on {cv2.getNumThreads()} threads",
    }
    print(f"{'; '.join(labels.values())}. Microseconds per call.\n")
    print("| filter | library |", " | ".join(map(str, SIDES)), "|\n| --- | --- |" + " ---: |" * len(SIDES))
    microseconds = {}
    for name in FILTERS:
        microseconds[name] = time_filter(name, pixels)
        for library, times in microseconds[name].items():
            print(f"| {name} | {library} |", " | ".join(f"{time:,.1f}" for time in times), "|", flush=True)
    return {"labels": labels, "sides": SIDES, "microseconds": microseconds}


def plot(figures: dict[str, Any], path: Path) -> None:
    # Imported late, so that a machine without matplotlib still saves its figures.
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    page, sides = Figure(figsize=(10, 3.2), layout="constrained"), figures["sides"]
    panels = page.subplots(1, len(figures["microseconds"]), sharey=True)
    for (name, libraries), panel in zip(figures["microseconds"].items(), panels, strict=True):
        for library, times in libraries.items():
            panel.loglog(sides, times, marker="o", markersize=3, label=figures["labels"][library])
        panel.set(title=name, xlabel="kernel side")
        panel.set_xticks(sides, list(map(str, sides)))
        panel.minorticks_off()
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("microseconds, 1080p 8UC1")
    page.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=2, frameon=False)
    # Text stays text, which keeps an SVG small.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "clvision"}):
        page.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plot", type=Path, help="the SVG or PNG file to write")
    parser.add_argument("--figures", type=Path, help="plot the JSON file of an earlier run instead of timing")
    options = parser.parse_args()
    saved = options.figures or options.plot.with_suffix(".json")
    if not options.figures:
        saved.write_text(json.dumps(time_all()) + "\n")
    plot(json.loads(saved.read_text()), options.plot)


if __name__ == "__main__":
    main()
