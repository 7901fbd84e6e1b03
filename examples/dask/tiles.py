"""Outlines an image that no device could hold, tile by tile, on a cluster of worker processes.

usage: tiles.py IN.npy OUT.npy [TILE_SIDE]

IN.npy holds a gray image of bytes. Give Client a scheduler's address to use many machines that share those files.
"""

import sys
from typing import Any

import clvision as cv
import dask.array as da
import numpy as np
from dask.distributed import Client, LocalCluster, progress
from numpy.typing import NDArray

#: How far an output pixel looks: 2 for the blur and 1 for the gradient.
REACH = 3


def outline(gray: Any) -> Any:
    gradient = cv.morphologyEx(cv.GaussianBlur(gray, (5, 5), 0), cv.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return cv.threshold(gradient, 20, 255, cv.THRESH_TOZERO)[1]


def read_tile(path: str, block_info: Any) -> NDArray[Any]:
    return np.array(np.load(path, mmap_mode="r")[region(block_info[None])])


def write_tile(tile: NDArray[Any], path: str, block_info: Any) -> NDArray[Any]:
    np.load(path, mmap_mode="r+")[region(block_info[0])] = tile
    return np.zeros((1, 1), np.uint8)


def region(block: dict[str, Any]) -> tuple[slice, ...]:
    return tuple(slice(*ends) for ends in block["array-location"])


def main(source: str, target: str, side: str = "4096") -> None:
    shape, bytes_ = np.load(source, mmap_mode="r").shape, np.empty((0, 0), np.uint8)
    np.lib.format.open_memmap(target, "w+", np.uint8, shape)
    # Dask spawns its workers, as OpenCL needs. A pipeline travels as its function, and each worker records it.
    with LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as cluster, Client(cluster):
        image = da.map_blocks(read_tile, source, chunks=da.core.normalize_chunks(int(side), shape), meta=bytes_)
        # With no padding at the image's own edges, the filters meet their borders where they would untiled.
        result = image.map_overlap(cv.Pipeline(outline), depth=REACH, boundary="none", meta=bytes_)
        written = result.map_blocks(write_tile, target, chunks=(1, 1), meta=bytes_).persist()
        progress(written)
        written.compute()
    print(f"\nwrote {target}")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit("usage: tiles.py IN.npy OUT.npy [TILE_SIDE]")
    main(*sys.argv[1:])
