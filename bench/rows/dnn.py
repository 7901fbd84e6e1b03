from dataclasses import replace
from typing import Any

import cv2
import numpy as np
from row import Row
from scene import Array, Scene

SIZE, SCALE, FRAMES = (640, 640), 1 / 255, 32


def frames(cv: Any, s: Scene, name: str) -> Any:
    """Each in memory of its own, as from a decoder."""
    return s.once(f"{name} frames", lambda: [cv.copyTo(getattr(s, name), None) for _ in range(FRAMES)])


def as_rows(blob: Any) -> Array:
    pixels: Array = blob.get() if hasattr(blob, "get") else blob
    return pixels.reshape(-1, pixels.shape[-1])


def from_nv12(name: str, targets: tuple[float] | None = None, **options: int) -> Row:
    def ours(cv: Any, s: Scene) -> Any:
        nv12 = cv.dnn.DNN_FRAME_NV12
        return cv.dnn.blobFromFrames(frames(cv, s, "nv12"), SCALE, SIZE, swapRB=True, format=nv12, **options)

    def opencv(cv: Any, s: Scene) -> Any:
        params = cv.dnn.Image2BlobParams((SCALE,) * 3, SIZE, swapRB=True)
        for field, value in options.items():
            setattr(params, field, cv2.CV_32F if field == "ddepth" else value)
        images = [cv.cvtColor(frame, cv2.COLOR_YUV2BGR_NV12) for frame in frames(cv, s, "nv12")]
        return cv.dnn.blobFromImagesWithParams(images, params)

    tolerance = 1e-3 if "ddepth" in options else 1e-5
    return Row(name, ours, targets, tolerance, opencv=opencv, as_array=lambda blob: as_rows(blob).astype(np.float32))


ROWS = [
    from_nv12("dnn/32 NV12 frames to a blob", (150,)),
    replace(from_nv12("more/blob letterbox", paddingmode=cv2.dnn.DNN_PMODE_LETTERBOX), on_umat=False),
    from_nv12("more/blob NHWC 16F", datalayout=cv2.dnn.DNN_LAYOUT_NHWC, ddepth=cv2.CV_16F),
    Row(
        "more/blobFromImages", lambda cv, s: cv.dnn.blobFromImages(frames(cv, s, "bgr"), SCALE, SIZE), as_array=as_rows
    ),
    Row("more/blobFromImage", lambda cv, s: cv.dnn.blobFromImage(s.bgr, SCALE, SIZE), as_array=as_rows),
    Row("more/blobFromImage unscaled", lambda cv, s: cv.dnn.blobFromImage(s.bgr, SCALE), as_array=as_rows),
]
