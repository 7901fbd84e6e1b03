"""The benchmark's inputs: photographs with sensor-like noise, tiled so that detail does not thin out with size."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Size = tuple[int, int]


def photo(name: str, size: Size, seed: int) -> Array:
    from skimage import data

    return tiled_with_noise(getattr(data, name)()[..., ::-1], size, seed)


def stereo_view(side: int, size: Size) -> Array:
    from skimage import data

    return tiled_with_noise(data.stereo_motorcycle()[side][..., ::-1], size, 3)


def visited(s: "Scene") -> Array:
    """Another frame of the scene, with something in front of its middle ninth."""
    frame, middle = photo("astronaut", s.size, 12), tuple(slice(side // 3, 2 * side // 3) for side in s.size[::-1])
    frame[middle] = s.bgr2[middle]
    return frame


def tiled_with_noise(bgr: Array, size: Size, seed: int) -> Array:
    width, height = size
    tiled = np.tile(bgr, (-(-height // bgr.shape[0]), -(-width // bgr.shape[1]), 1))[:height, :width].astype(np.int16)
    noisy: Array = np.clip(tiled + np.random.default_rng(seed).integers(-4, 5, tiled.shape, np.int16), 0, 255)
    return noisy.astype(np.uint8)


#: How to make each input from the scene's others.
INPUTS: dict[str, Callable[["Scene"], Any]] = {
    "bgr": lambda s: photo("astronaut", s.size, 1),
    "bgr2": lambda s: photo("coffee", s.size, 2),
    "bgra": lambda s: cv2.cvtColor(s.bgr, cv2.COLOR_BGR2BGRA),
    "gray": lambda s: cv2.cvtColor(s.bgr, cv2.COLOR_BGR2GRAY),
    "gray2": lambda s: cv2.cvtColor(s.bgr2, cv2.COLOR_BGR2GRAY),
    "bgr_again": lambda s: photo("astronaut", s.size, 11),
    "visited": visited,
    "left": lambda s: cv2.cvtColor(stereo_view(0, s.size), cv2.COLOR_BGR2GRAY),
    "right": lambda s: cv2.cvtColor(stereo_view(1, s.size), cv2.COLOR_BGR2GRAY),
    "mask": lambda s: (s.gray2 > 100).astype(np.uint8),
    "nv12": lambda s: np.vstack([s.gray, s.gray2[: s.size[1] // 2]])[: s.size[1] // 2 * 3, : s.size[0] // 2 * 2],
    "mapx": lambda s: np.fromfunction(lambda y, x: x + 3 * np.sin(y / 50), s.size[::-1], dtype=np.float32),
    "mapy": lambda s: np.fromfunction(lambda y, x: y + 3 * np.cos(x / 50), s.size[::-1], dtype=np.float32),
    "edges": lambda s: cv2.Canny(s.gray, 300, 500),
    "corners": lambda s: cv2.goodFeaturesToTrack(s.gray, 1000, 0.01, 8),
    "flat": lambda s: np.full_like(s.gray, 99),
    "hist": lambda s: cv2.calcHist([s.bgr], [0, 1], None, [30, 32], [0, 256] * 2),
    "u16": lambda s: s.gray.astype(np.uint16) * 256 + s.gray2,
    "f32": lambda s: s.gray.astype(np.float32) / 255,
    "k5": lambda s: np.random.default_rng(10).random((5, 5), np.float32) / 12,
    "square3": lambda s: np.ones((3, 3), np.uint8),
    "square15": lambda s: np.ones((15, 15), np.uint8),
    "f32b": lambda s: s.gray2.astype(np.float32) / 255,
    "square": lambda s: np.random.default_rng(5).random((s.size[1], s.size[1]), np.float32),
    "square_64f": lambda s: s.square.astype(np.float64),
    "square_complex": lambda s: np.dstack([s.square, s.square.T]),
    "column": lambda s: s.square[:, :1].copy(),
    "triples": lambda s: s.f32.ravel()[: s.f32.size // 3 * 3].reshape(-1, 3),
    "orb": lambda s: np.random.default_rng(6).integers(0, 256, (2 * s.size[1], 32), np.uint8),
    "orb2": lambda s: np.random.default_rng(7).integers(0, 256, (2 * s.size[1], 32), np.uint8),
    "sift": lambda s: np.random.default_rng(8).random((2 * s.size[1], 128), np.float32),
    "sift2": lambda s: np.random.default_rng(9).random((2 * s.size[1], 128), np.float32),
    "complex": lambda s: np.dstack([s.f32, s.f32b]),
    "f64": lambda s: s.gray / 255,
    "f32_moved": lambda s: np.roll(s.f32, (2, 3), (0, 1)),
    "templ": lambda s: s.gray[100:132, 200:232].copy(),
    "templ8": lambda s: s.templ[:8, :8].copy(),
    "templ_bgr": lambda s: s.bgr[100:228, 180:308].copy(),
    "templ_f32": lambda s: s.f32[100:132, 200:232].copy(),
    "templ_mask": lambda s: cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (32, 32)),
    "moved": lambda s: np.roll(s.gray, (2, 3), (0, 1)),
    "points": lambda s: cv2.goodFeaturesToTrack(s.gray[:1080, :1920], 1000, 0.01, 8),
    "drift": lambda s: np.dstack([s.f32 + 2.5, s.f32b + 1.5]),
    "luma": lambda s: s.nv12[: len(s.nv12) // 3 * 2],
    "chroma": lambda s: s.nv12[len(s.luma) :].reshape(len(s.luma) // 2, -1, 2),
    "disparity": lambda s: cv2.StereoBM.create(64, 15).compute(s.left, s.right),
    "cost": lambda s: s.gray2.astype(np.int16),
    "sepia": lambda s: np.array([[0.131, 0.534, 0.272], [0.168, 0.686, 0.349], [0.189, 0.769, 0.393]]),
    "taps": lambda s: s.k5[:1] * 5,
    "camera": lambda s: np.array([[s.size[0], 0, s.size[0] / 2], [0, s.size[0], s.size[1] / 2], [0, 0, 1]]),
    "distortion": lambda s: np.array([[-0.2, 0.05, 1e-3, -1e-3, 0.01]]),
    "lut": lambda s: np.random.default_rng(4).integers(0, 256, (1, 256), np.uint8),
}


MAKING = threading.RLock()


class Scene:
    """Inputs of one size as attributes, made on first use. They are kept as files, which the C programs read too."""

    def __init__(
        self, size: Size, folder: Path, place: Callable[[Array], Any] | None = None, host: "Scene | None" = None
    ) -> None:
        self.size: Size = size
        self.folder, self.place = folder, place
        self.host: Scene = host or (Scene(size, folder) if place else self)
        self.objects: dict[str, Any] = {}
        self.copies: dict[str, Any] = {}

    def __getattr__(self, name: str) -> Any:
        path = self.folder / f"{name}.pixels"
        with MAKING:
            if not path.exists():
                write_pixels(path, INPUTS[name](self.host))
        value = self.place(getattr(self.host, name)) if self.place else read_pixels(path)
        setattr(self, name, value)
        return value

    def once(self, key: str, make: Callable[[], Any]) -> Any:
        """An object that a loop would make once and keep."""
        if key not in self.objects:
            self.objects[key] = make()
        return self.objects[key]

    def new(self, cv: Any) -> Any:
        """An empty output, which keeps on the device a call that has no input there."""
        return cv.UMat() if isinstance(self.lut, cv.UMat) else None

    def copy(self, cv: Any, name: str) -> Any:
        """An input's copy, for calls to change in place. Clear `copies` before the call that is checked."""
        if name not in self.copies:
            self.copies[name] = cv.copyTo(getattr(self, name), None)
        return self.copies[name]


DTYPES = ("uint8", "int8", "uint16", "int16", "int32", "float32", "float64", "float16")


def write_pixels(path: Path, pixels: Array) -> None:
    """Four 32-bit integers (rows, columns, depth, channels), then the rows."""
    rows, cols, channels = np.atleast_3d(pixels).shape
    path.write_bytes(
        np.array([rows, cols, DTYPES.index(pixels.dtype.name), channels], np.int32).tobytes() + pixels.tobytes()
    )


def read_pixels(path: Path) -> Array:
    rows, cols, depth, channels = np.fromfile(path, np.int32, 4)
    return np.fromfile(path, DTYPES[depth], offset=16).reshape((rows, cols, channels)[: 3 if channels > 1 else 2])
