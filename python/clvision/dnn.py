"""Batches of images as the input of a neural network, after `cv2.dnn`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ._arguments import Scalar, refuse, reports_as, scalar
from ._constants import CV_32F
from ._constants import DNN_FRAME_BGR as DNN_FRAME_BGR
from ._constants import DNN_FRAME_NV12 as DNN_FRAME_NV12
from ._constants import DNN_LAYOUT_NCHW as DNN_LAYOUT_NCHW
from ._constants import DNN_LAYOUT_NHWC as DNN_LAYOUT_NHWC
from ._constants import DNN_PMODE_CROP_CENTER as DNN_PMODE_CROP_CENTER
from ._constants import DNN_PMODE_LETTERBOX as DNN_PMODE_LETTERBOX
from ._constants import DNN_PMODE_NULL as DNN_PMODE_NULL
from ._dnn_operators import blobFromFrames as blobFromFrames
from ._dnn_operators import blobFromImage as blobFromImage
from ._dnn_operators import blobFromImages as blobFromImages
from ._dnn_operators import blobRectsToImageRects as blobRectsToImageRects
from ._mat import Array, Image


class Image2BlobParams:
    """How images become a blob. The fields are arguments of `blobFromFrames`.

    As in cv2, a bare number given for `scalefactor`, `mean` or `borderValue` is the first channel's, and the others
    are 0.
    """

    __slots__ = ("borderValue", "datalayout", "ddepth", "mean", "paddingmode", "scalefactor", "size", "swapRB")

    def __init__(
        self,
        scalefactor: Scalar = (1, 1, 1, 1),
        size: Sequence[int] = (0, 0),
        mean: Scalar = 0,
        swapRB: bool = False,
        ddepth: int = CV_32F,
        datalayout: int = DNN_LAYOUT_NCHW,
        mode: int = DNN_PMODE_NULL,
        borderValue: Scalar = 0,
    ) -> None:
        self.scalefactor, self.size, self.mean, self.swapRB = scalefactor, size, mean, swapRB
        self.ddepth, self.datalayout, self.paddingmode, self.borderValue = ddepth, datalayout, mode, borderValue

    @reports_as("Image2BlobParams")
    def __setattr__(self, name: str, value: Any) -> None:
        is_scalar = name in ("scalefactor", "mean", "borderValue")
        super().__setattr__(name, tuple(scalar(name, value, False).val) if is_scalar else value)

    def blobRectToImageRect(self, rBlob: Sequence[int], size: Sequence[int]) -> tuple[int, ...]:
        """Maps a rectangle in the blob back to the image of `size`."""
        return tuple(self.blobRectsToImageRects([rBlob], size)[0].tolist())

    def blobRectsToImageRects(self, rBlob: Sequence[Sequence[int]] | Array, size: Sequence[int]) -> Array:
        """Maps rectangles in the blob back to the image of `size`."""
        return blobRectsToImageRects(rBlob, size, self.size, self.paddingmode)


@reports_as("blobFromImagesWithParams")
def blobFromImagesWithParams(images: Sequence[Image], blob: Any = None, param: Any = None) -> Any:
    """`blobFromFrames` with the fields of an `Image2BlobParams`, ours or cv2's, which may also be given second."""
    if param is None:
        blob, param = (None, blob) if hasattr(blob, "paddingmode") else (blob, Image2BlobParams())
    if not hasattr(param, "paddingmode"):
        raise refuse("param", param, "an Image2BlobParams")
    return blobFromFrames(images, blob=blob, **{name: getattr(param, name) for name in Image2BlobParams.__slots__})


def blobFromImageWithParams(image: Image, blob: Any = None, param: Any = None) -> Any:
    """`blobFromImagesWithParams` for one image."""
    return blobFromImagesWithParams([image], blob, param)
